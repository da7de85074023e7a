/* The clauses that traits are made of. The parts that they fill are:
 *   creature, trait, affected   its own fields; an effect that is always on; one it starts with
 *   action, save, effect        something that it does, the save against that, and the effect
 *   opening, opened             what it does before the fight, and the effect of that
 *   lash                        what it does to whoever hits it
 *   note                        for later clauses, and for fifth_traits.c
 * The patterns are in the spelling of hd_trait_spelling: "save", "hp", "isn't".
 */
#include "import/fifth/traits/trait.h"

#define NOT_HELD "(isn't incapacitated|doesn't have the incapacitated condition)"
#define ATTACK_ROLLS "(an attack roll|attack rolls|attacks|its attack rolls|its attacks)"
#define WEAPONS                                                                                    \
  "(to |)bludgeoning, piercing, and slashing( damage|) from nonmagical (attacks|weapons)"

#define STARTS_NEAR "action.takes=free;action.area=#0;note.aura=yes"
#define GAZE                                                                                       \
  "~ can force (it|the creature) to make a dc # ^ save if ~ " NOT_HELD,                            \
      STARTS_NEAR ";save.ability=%0;save.dc=#1"
#define EXTRA "note.charge?;note.extra=@0"
#define RIDER "action.takes=hit;action.damage=@0"

const hd_trait_clause hd_trait_clauses[] = {
    /* Advantage. */
    {"~ has advantage on " ATTACK_ROLLS
     " against (a|any) (creature|target) (if|when|while) (at least |)(one|1|an|any) *(ally|allies) "
     "(is|are) within 5 feet( of the creature| of the target| of that creature| of it|)",
     "note.ready=pack tactics"},
    {"~ has advantage on " ATTACK_ROLLS
     " against (a creature|any creature|creatures|a target) (that is |that are |)within 5 feet of "
     "(an ally|one of its allies)",
     "note.ready=pack tactics"},
    {"(the ally |that ally |that |who |is |)(isn't|not) incapacitated", "note.ready?pack tactics"},
    {"(the|that) ally doesn't have the incapacitated condition", "note.ready?pack tactics"},
    {"~ has advantage on (all |its |)saves (made |)against (spells and other magical "
     "effects|spells and magical effects|spells or other magical effects|spells or magical "
     "effects|magic$)",
     "note.ready=magic resistance"},
    {"at the start of * turn(s|)(,|) ~ can (choose to |)(gain|have) advantage on (all |)melee * "
     "(during|for) that turn(,|) but (attack rolls|attacks) against ~ have advantage until the "
     "start of % next turn",
     "note.ready=reckless"},
    {"(if|when) ~ is subjected to an effect that allows % to make a dexterity save to take (only "
     "|)half damage(,|) ~ (instead |)takes no damage (if % succeeds|on a success)* and (only "
     "|)half( damage|) (if % fails|on a failure)",
     "note.ready=evasion"},
    {"it can't use this trait if it has the incapacitated condition", "note.ready?"},
    {"~ (is invisible|has the invisible condition)$", "note.ready=invisible"},
    {"while bloodied, ~ has advantage on (melee |)attack rolls",
     "trait.advantage+attacks;trait.when=hp <= 50%"},
    {"~ has advantage on (melee |)attack rolls while it is bloodied",
     "trait.advantage+attacks;trait.when=hp <= 50%"},
    {"saves$", "trait.when?;trait.advantage+saves"},
    {"~ has advantage on (melee |)(attack rolls|attacks) against (any creature|a "
     "creature|creatures) that (doesn't|don't) have all (of |)its hp",
     "trait.advantage+attacks;trait.when=target hp < 100%"},
    {"~ has advantage on attack rolls against (any|a) creature (grappled by it|it is grappling|it "
     "has grappled)",
     "trait.advantage+attacks;trait.when=target is grappled;note.grapples=yes"},
    {"(in the first round of combat, |)~ has advantage on attack rolls against any creature (it "
     "has |that is )surprised",
     "trait.advantage+attacks;trait.when=target is surprised"},
    {"attack rolls against ~ are made with disadvantage unless ~ has the incapacitated condition",
     "trait.attacked_with=disadvantage;trait.when=self is not incapacitated"},
    {"during its first turn, ~ has advantage on attack rolls against any creature that hasn't "
     "taken a turn",
     "opening.on=foes;opening.range=600;opened.name=unready;opened.until=its "
     "turn;trait.advantage+attacks;trait.when=target is unready"},
    {"any hit ~ scores against a surprised creature is a critical hit", "note.ambush=yes"},

    /* Saves against one thing or another. */
    {"~ has advantage on (strength and dexterity |)saves (made |)against effects that would knock "
     "it prone",
     "trait.advantage+prone saves"},
    {"~ has advantage on saves against (any effect that turns|effects that turn) undead",
     "trait.advantage+turned saves"},
    {"~ and any % within # feet of it have advantage on saves against effects that turn undead",
     "opening.on=allies;opening.range=#0;opened.advantage+turned saves;opened.until=source falls"},
    {"~ has advantage on (all |)intelligence, wisdom, and charisma saves against magic",
     "trait.advantage+int saves;trait.advantage+wis saves;trait.advantage+cha saves"},
    {"~ has advantage on (wisdom *checks and on |)saves (made |)(against|to avoid or end|to "
     "avoid|to resist)",
     "note.perils=yes"},
    {"(as well as to resist |)(being |the |)(knocked |)!( conditions| condition|)",
     "note.perils?;trait.advantage+%0 saves"},
    {"poison", "note.perils?;trait.advantage+poisoned saves"},
    {"(spells|magic$)", "note.perils?;trait.advantage+magic saves"},
    {"fear( effects|)", "note.perils?;trait.advantage+frightened saves"},
    {"charm( effects|)", "note.perils?;trait.advantage+charmed saves"},
    {"(illusions|contracting diseases|diseases|disease)", "note.perils?"},
    {"magic can't put ~ to sleep", "creature.immune+asleep"},
    {"~ can't be ! while it can see an allied creature within # feet of it",
     "trait.immune+%0;trait.when=allies >= 1"},
    {"(if|when|whenever) ~ fails a save(,|) ~ (can|may) (instead |)(choose to |)succeed( instead|)",
     "note.legendary=yes"},
    {"~ (can|may) choose to succeed (on |)(a failed save|a save it fails|a save that it fails)",
     "note.legendary=yes"},

    /* Defences, which some books give as traits. To resist a condition is to have advantage against
       it. */
    {"(in addition, |)~ (is immune|has immunity) to", "note.defence>immune"},
    {"(in addition, |)~ (is resistant|has resistance) to", "note.defence>resist"},
    {"(in addition, |)~ (is vulnerable|has vulnerability) to", "note.defence>vulnerable"},
    {WEAPONS, "note.defence?immune;creature.immune+nonmagical"},
    {WEAPONS, "note.defence?resist;creature.resist+nonmagical"},
    {"(to |)&( damage|)", "note.defence?immune;creature.immune+%0"},
    {"(to |)&( damage|)", "note.defence?resist;creature.resist+%0"},
    {"(to |)&( damage|)", "note.defence?vulnerable;creature.vulnerable+%0"},
    {"(to |)(the |being |)<( conditions| condition|)", "note.defence?immune;creature.immune+%0"},
    {"(to |)(the |being |)!( conditions| condition|)",
     "note.defence?resist;trait.advantage+%0 saves"},
    {"(to |)(the |)(exhaustion|petrified|grappled)( conditions| condition|)",
     "note.defence?resist"},

    /* Staying alive. */
    {"~ (regains|regenerates|heals|recovers) # hp (at the start of each of its turns|at the start "
     "of its turn|at the beginning of its turn|at the beginning of each of its turns|at the start "
     "of each turn|each round|per round)",
     "creature.regenerate=#0"},
    {"at the (start|beginning) of (each of |)its turn(s|)(,|) ~ "
     "(regains|regenerates|heals|recovers) # hp",
     "creature.regenerate=#0"},
    {"(if|as long as|so long as|while|provided|provided that) ~ has (at least 1 hp|at least one "
     "hp|at least 1 hit. point|1 hp or more|1 or more hp|more than 0 hp)( remaining|)",
     "creature.regenerate?"},
    {"isn't in (direct |)(sunlight|sun light)( or running water|)", "creature.regenerate?"},
    {"unless ~ (took|has taken) &( damage|)",
     "creature.regenerate?;creature.regeneration_stops+%0"},
    {"(since|during) (the end of |)(its|the) (last|previous) (turn|round)",
     "creature.regeneration_stops?"},
    {"(if|when) ~ takes &( damage|)", "creature.regenerate?;creature.regeneration_stops+%0"},
    {"&( damage|)", "creature.regeneration_stops?;creature.regeneration_stops+%0"},
    {"damage from holy water", "creature.regeneration_stops?"},
    {"~ (doesn't|can't) (function|work|regenerate|regain hp) (at the start of|on|during) ~ next "
     "turn",
     "creature.regeneration_stops?"},
    {"~ dies only if % starts % turn with 0 hp and doesn't regenerate",
     "note.lacks=rising from 0 hit points"},
    {"(if|when) damage reduces ~ to 0 hp(,|) % (must make|makes) a constitution save *dc (of |)5( "
     "+ |+| plus )the damage taken*unless the damage is radiant or from a critical hit. on a "
     "success*drops to 1 hp instead",
     "note.ready=undead fortitude"},
    {"if ~ takes # damage or less that would reduce % to 0 hp(,|) % (is reduced|drops) to 1 hp "
     "instead",
     "affected.endures=#0"},
    {"(whenever|when|if) ~ is subjected to & damage(,|) it (takes no damage and |)(instead "
     "|)regains (a number of |)hp equal to the & damage dealt",
     "creature.absorbs+%0"},
    {"~ can't regain hp or gain temporary hp", "trait.cannot+heal"},
    {"while it is grappling a creature, ~ takes only half the damage dealt to it, and the creature "
     "grappled by ~ takes the other half",
     "trait.shares_damage=yes;note.grapples=yes"},

    /* Quickness. */
    {"~ can take one reaction on every turn (in|of) combat", "trait.reactive=yes"},
    {"as a bonus action, ~ can move up to its speed toward (a hostile creature|an enemy) that it "
     "can see",
     "trait.pursues=yes"},

    /* Weapons. */
    {"~ (weapon attacks|attacks|weapons) (are|count as|are considered) magical( for the purpose of "
     "overcoming *$|)",
     "note.magical=yes"},
    {"(when |)*(deals|deal) (an|one) extra *included (in ~attack|below|above)*$", ""},
    {"(once per turn, |)~ (deals|can deal) an extra @ damage when % hits a target with a weapon "
     "attack and has advantage on the attack roll, or when the target is within 5 feet of an ally "
     "*doesn't have disadvantage on the attack roll",
     RIDER ";action.when+advantage or allies >= 1;action.when+not disadvantage"},
    {"once per turn, ~ can deal an extra @ damage to a creature % hits with a weapon attack if "
     "that creature is within 5 feet of an ally of ~ that " NOT_HELD,
     RIDER ";action.when+allies >= 1"},
    {"if ~ surprises a creature and hits it with an attack during the first round of combat, the "
     "target takes an extra @ damage( from the attack|)",
     "trait.damage=@0;trait.when=target is surprised"},

    /* A charge. */
    {"if ~ moves (at least |)#(+|) feet(+| or more|) (straight |in a straight line |)toward a "
     "(target|creature) and (then |)hits (it|that target|that creature) with (an |a |its |)%( "
     "attack| % attack|) (on|in|during) (the |)same turn",
     "note.charge=%0"},
    {"(the|that) target takes an extra @ & damage", EXTRA ";note.extra&[%0]"},
    {"(the|that) target takes an extra @ damage", EXTRA},
    {"(the target |)has the prone condition", "note.charge?;effect.condition=prone"},
    {"if the target is a creature", "note.charge?"},
    {"be pushed up to # feet away( from ~|) and knocked prone",
     "save.dc?;effect.condition=prone;effect.pushes=#0"},
    {"be knocked prone", "save.dc?;effect.condition=prone"},
    {"if (the |)target is prone(,|) ~ can make (one|an|a) %( attack|) against it as a bonus action",
     "note.charge?;note.follow=%0"},
    {"if the target is prone, ~ can make (one|an|another) attack with its % against it as a bonus "
     "action",
     "note.charge?;note.follow=%0"},

    {"when ~ reduces a creature to 0 hp with a melee attack on its turn, ~ can take a bonus action "
     "to move up to half its speed and make (an|a) % attack",
     "note.rampage=%0"},

    /* A gaze that petrifies. Nobody looks away. */
    {"if a creature starts its turn within # feet of ~ and the two of them can see each "
     "other, " GAZE},
    {"when a creature that can see ~ eyes starts its turn within # feet of ~, " GAZE},
    {"can see the creature", "note.aura?"},
    {"if the save fails by 5 or more, the creature is instantly petrified",
     "save.dc?;note.instant=yes"},
    {"(on a failed save, the creature|otherwise, a creature that fails the save) (magically "
     "|)begins to turn to stone and is restrained. ~ must repeat the save at the end of its next "
     "turn",
     "save.dc?;effect.condition=restrained;note.brief=yes;note.stiffens=yes"},
    {"(on a success, the effect ends. on a failure, the creature is petrified until freed "
     "*$|becoming petrified on a failure or ending the effect on a success)",
     "note.stiffens?;note.petrifies=yes"},
    {"the petrification lasts until *$", "note.petrifies?"},
    {"(unless surprised, a creature|a creature that isn't surprised) can avert its eyes *. if ~ "
     "does so, it can't see *, *. if ~ looks at *make the save",
     "note.petrifies?;note.lacks=averting the eyes"},
    {"if ~ sees (its reflection|itself reflected) *bright light, *$", "note.petrifies?"},

    /* Who is caught, and when. */
    {"(a|any|each) creature that (touches ~ or |)(that |)hits ~ with a melee attack( roll|)( while "
     "within # feet of it| while within # feet of ~|) takes @ & damage",
     "lash.damage=@0;lash.type=%0"},
    {"(in addition, |)~ can enter a hostile creature's space and stop there. the first time it "
     "enters a creature's space on a turn, that creature takes @ & damage",
     "action.takes=free;action.uses=at will;action.damage=@0[%0];note.touches=yes"},
    {"catches fire; until someone takes an action to douse the fire, the creature takes @ & damage "
     "at the start of each of its turns",
     "note.touches?;effect.name=on fire;effect.ongoing=@0[%0]"},
    {"when ~ dies, it explodes( in a *$|)", "action.takes=death"},
    {"~ explodes when it dies", "action.takes=death"},
    {"at the start of each of its turns, ~ deals @ & damage to any creature grappling it$", ""},
    {"at the (start|end) of each of ~ turns", "action.takes=free;action.uses=at will"},
    {"(any|each|a) (hostile |)(creature|enemy) (hostile to ~ |)that starts its turn (within|in a) "
     "#( feet of ~|-foot emanation originating from ~)( must|$)",
     STARTS_NEAR},
    {"~ emanates an aura in a #-foot emanation while it " NOT_HELD, STARTS_NEAR},
    {"any enemy that starts its turn in the aura", "note.aura?"},
    {"each creature (of ~ choice |)(within|in a) #( feet of ~|-foot emanation originating from ~)( "
     "must| takes|$)",
     "action.takes?;action.area=#0"},

    /* The save, and what comes of it. */
    {"(it must |that target must |the target must |)(then |)(succeed on|make) a dc # ^ save",
     "save.ability=%0;save.dc=#0"},
    {"^ save: dc #", "save.ability=%0;save.dc=#0"},
    {"(failure: |taking |take |)@ & damage( on a failed save|)", "action.damage=@0[%0]"},
    {"plus @ & damage", "action.damage&+@0[%0]"},
    {"(half as much damage on a successful one|success: half damage)", "save.dc?;save.half=yes"},
    {"(be|on a failed save, the creature is|failure: the target has the) !( condition|)",
     "save.dc?;effect.condition=%0"},
    {"until the start of % next turn", "effect.condition?;note.brief=yes"},
    {"for 1 minute", "effect.condition?;note.minute=yes"},
    {"a ! creature can repeat the save * turns, ending the effect on itself on a success",
     "effect.condition?;effect.until+save"},
    {"(on a successful save,|on a success,|if a creature's save is successful,|success:) the "
     "(creature|target) is immune to *24 hours",
     "note.aura?;note.once=yes"},
    {"unless ~ (is incapacitated|has the incapacitated condition)", "action.takes?"},

    /* What changes nothing here. */
    {"(the explosion ignites |)flammable objects *(ignite|ignited|weapons)$", ""},
    {"the explosion ignites flammable objects *, *$", ""},
    {"failure or success: if ~ dies outside *, it gains a new body *, *$", ""},
    {"~ can enter (a|an) *space and stop there$", ""},
    {"~ can have up to % % at a time. each % can be attacked *. destroying a % deals no damage to "
     "*, *. a % can also be broken if a creature takes an action *$",
     ""},
    {"~ can occupy another creature's space and vice versa", ""},
    {"~ can move through (any opening|a space as narrow as) *$", ""},
    {"~ has advantage on (wisdom|dexterity|intelligence|charisma) *checks (that rely on|made to "
     "hide|made while|to track) *$",
     ""},
    {"~ can breathe (air and water|both air and water|only underwater|underwater)", ""},
    {"~ can (pinpoint|communicate with) **$", ""},
    {"~ (perception|stealth) is # (when|while) *$", ""},
    {"~ radiates (a|an) (chaotic|lawful|good|evil) *aura$", ""},
    {"~ can hold % breath for *$", ""},
    {"~ can climb difficult surfaces*$", ""},
    {"~ sheds (bright|dim) light in *$", ""},
    {"~ doesn't require (air|food|sleep)*$", ""},
    {NULL, NULL},
};
