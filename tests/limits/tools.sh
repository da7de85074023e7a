# shellcheck shell=sh
# What the lines of limits.txt and extremes.txt are written with. They run in an empty folder.

# TEXT so many times, with its number in place of each @. Usage: each TEXT [COUNT]
each() {
  awk -v text="$1" -v count="${2:-$N}" 'BEGIN {
    parts = split(text, part, "@")
    for (i = 1; i <= count; i++) for (j = 1; j <= parts; j++) printf "%s%s", (j > 1 ? i : ""), part[j]
  }'
}

# An encounter whose foe has these fields. Usage: foe FIELDS [LINES]
foe() {
  printf '%b\nsides:\n  Us: [{name: Ann, hp: 5, damage: 1d4}]\n  Them: [{name: Orc, %s}]\n' "${2:-}" "$1"
}

# Likewise, a foe that has its figures already.
orc() { foe "hp: 5, damage: 1d4, $1" "${2:-}"; }

# A journey. Usage: road LEGS [FIELDS OF THE TRAVELLER]
road() { printf 'party: [{name: Ann, hp: 900, damage: 9, %s}]\nlegs: [%s]\n' "${2:-}" "$1"; }

# One fight, or journey, of the file on standard input.
once() { hitdice "${1:-sim}" - --trials 1 --seed 1 --threads 1 --json; }

# A file with so many values: the encounter has 23, the anchor 1,000, and each alias 1,001.
values() {
  orc "" "templates: [&a [$(each 1, 999)], $(each '*a,' $((($1 - 1023) / 1001))) $(each 1, $((($1 - 1023) % 1001)))]"
}

# The file on standard input, with comments added up to so many bytes.
padded() { { cat; yes '# 34567890123456789012345678901234567890'; } | head -c "$1"; }

# A map of one row or one column with the two sides at its start.
strip() { orc "" "legend: {a: Us, b: Them}\nmap: |\n  a$1b$(each "$1." $((N - 2)))"; }

# So many symbols for the legend, and for the map, from outside ASCII.
symbols() {
  LC_ALL=C awk -v form="$1" -v count="$2" 'BEGIN {
    for (i = 0; i < count; i++) printf form, sprintf("%c%c%c", 228, 184 + int(i / 64), 128 + i % 64), i
  }'
}
