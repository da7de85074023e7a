# Who a tribe sends where: a name for each rule of `select`. These slices are hitdice's own.
# To add roles or change these, write the same form in ~/.config/hitdice/roles.yaml, or under
# `roles:` in an encounter.
raider: top 10%
ambusher: top 25%
guard: top 50%
worker: 25%-75%
drudge: bottom 25%
