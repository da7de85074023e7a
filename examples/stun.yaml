# Does the first blow decide a duel? Compare:
#   hitdice odds examples/stun.yaml
#   hitdice odds examples/stun.yaml --set rules.stun=no
name: A duel with stun
rules: {preset: naive, initiative: listed, stun: yes}
sides:
  Red:
    - {ac: 11, hp: 12, damage: 1d8}
  Blue:
    - {ac: 11, hp: 12, damage: 1d8}
