# The actions that any creature may list, in the notation of spells.yaml. They restate rules of the
# System Reference Document 5.2, which spells-2024.yaml credits.

actions:
  dodge: {uses: at will,
          effect: {name: dodging, attacked_with: disadvantage, advantage: dex saves, until: its turn}}
  disengage: {uses: at will, effect: {name: disengaging, disengages: yes, until: its turn}}
  hide: {uses: at will, stealth: $dex, effect: hiding}
  help: {uses: at will, range: 5, on: foes, when: allies >= 1,
         effect: {name: distracted, attacked_with: advantage, until: [attacked, source's turn starts]}}
  shove: {uses: at will, range: 5, save: str $(8+$prof+$str),
          effect: {condition: prone, only: target size <= size + 1}}
  grapple: {uses: at will, range: 5, save: str $(8+$prof+$str),
            effect: {condition: grappled, escape: $(8+$prof+$str), only: target size <= size + 1}}
