# Named tactics, for a side or a creature. Each stands for fields of a side. See
# docs/reference/tactics.md.
focus fire: {target: weakest}
biggest threat: {target: deadliest}
casters first: {target: [casters, weakest]}
spread out: {target: spread}
finish the fallen: {finishes: yes}
retreat at half: {retreat_at: 50%}
charge: {moves: charge}
hold a gap: {moves: hold}
stand guard: {moves: guard}
skirmish: {moves: skirmish}
keep to cover: {moves: cover}
fall back: {fall_back_at: 50%}
