# Named tactics, for a side or a creature. Each stands for fields of a side. See docs/tactics.md.
focus fire: {target: weakest}
biggest threat: {target: deadliest}
casters first: {target: [casters, weakest]}
spread out: {target: spread}
finish the fallen: {finishes: yes}
retreat at half: {retreat_at: 50%}
