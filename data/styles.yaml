dueling: {}
defense: {}
archery: {}
great weapon fighting: {}
two-weapon fighting: {}
protection: {}
