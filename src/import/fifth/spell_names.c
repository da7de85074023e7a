/* Spells by name: those that data/spells.yaml has, and those that no fight needs. */
#include "import/fifth/traits/trait.h"

const hd_known_spell hd_known_spells[] = {
    {"shield", 1, 0},
    {"hellish rebuke", 1, 0},
    {"mage armor", 1, 0},
    {"barkskin", 2, 0},
    {"stoneskin", 4, 0},
    {"mind blank", 8, 0},
    {"heal", 6, 0},
    {"mass cure wounds", 5, 0},
    {"mass healing word", 3, 0},
    {"healing word", 1, 0},
    {"cure wounds", 1, 20},
    {"lesser restoration", 2, 25},
    {"greater restoration", 5, 40},
    {"meteor swarm", 9, 280},
    {"power word kill", 9, 100},
    {"power word stun", 8, 80},
    {"sunburst", 8, 100},
    {"fire storm", 7, 90},
    {"chain lightning", 6, 120},
    {"circle of death", 6, 70},
    {"finger of death", 7, 62},
    {"disintegrate", 6, 75},
    {"spirit guardians", 3, 60},
    {"harm", 6, 49},
    {"hold monster", 5, 60},
    {"cone of cold", 5, 90},
    {"cloudkill", 5, 70},
    {"insect plague", 5, 70},
    {"blade barrier", 6, 75},
    {"flame strike", 5, 56},
    {"banishment", 4, 45},
    {"greater invisibility", 4, 35},
    {"haste", 3, 30},
    {"hypnotic pattern", 3, 50},
    {"fireball", 3, 70},
    {"lightning bolt", 3, 56},
    {"ice storm", 4, 50},
    {"wall of fire", 4, 55},
    {"phantasmal killer", 4, 40},
    {"blight", 4, 36},
    {"call lightning", 3, 33},
    {"bless", 1, 15},
    {"spiritual weapon", 2, 0},
    {"hold person", 2, 30},
    {"moonbeam", 2, 22},
    {"flaming sphere", 2, 16},
    {"heat metal", 2, 22},
    {"web", 2, 22},
    {"sleep", 1, 20},
    {"shatter", 2, 24},
    {"scorching ray", 2, 21},
    {"acid arrow", 2, 15},
    {"blindness/deafness", 2, 12},
    {"blur", 2, 12},
    {"hunter's mark", 1, 0},
    {"divine favor", 1, 0},
    {"shield of faith", 1, 0},
    {"faerie fire", 1, 10},
    {"entangle", 1, 14},
    {"bane", 1, 12},
    {"hideous laughter", 1, 18},
    {"burning hands", 1, 20},
    {"thunderwave", 1, 16},
    {"guiding bolt", 1, 16},
    {"inflict wounds", 1, 16},
    {"magic missile", 1, 15},
    {"command", 1, 10},
    {"eldritch blast", 0, 5},
    {"fire bolt", 0, 5},
    {"sacred flame", 0, 4},
    {"shillelagh", 0, 6},
    {"produce flame", 0, 4},
    {"ray of frost", 0, 4},
    {"chill touch", 0, 4},
    {"shocking grasp", 0, 4},
    {"acid splash", 0, 3},
    {"poison spray", 0, 6},
    {"vicious mockery", 0, 4},
    {NULL, 0, 0},
};

bool hd_spell_is_idle(const char *name) {
  static const char *const peaceful =
      "alarm,animal messenger,arcane eye,arcane lock,augury,clairvoyance,commune,commune with "
      "nature,comprehend languages,contact other plane,continual flame,control weather,create food "
      "and water,creation,dancing lights,detect evil and good,detect magic,detect poison and "
      "disease,detect thoughts,disguise "
      "self,divination,dream,druidcraft,elementalism,fabricate,feather fall,find the path,find "
      "traps,gentle repose,guidance,identify,illusory script,knock,legend lore,light,locate "
      "animals or plants,locate creature,locate object,longstrider,mage hand,magic "
      "mouth,mending,message,minor "
      "illusion,nondetection,pass without trace,prestidigitation,project image,purify food and "
      "drink,remove curse,scrying,seeming,sending,speak with animals,speak with dead,speak with "
      "plants,thaumaturgy,tongues,water breathing,water walk,zone of truth";
  static const char *const too_slow =
      "animate dead,astral projection,awaken,create undead,geas,hallow,hallucinatory "
      "terrain,heroes' feast,planar ally,planar binding,raise "
      "dead,reincarnate,resurrection,teleportation circle,true resurrection,wind walk";
  return hd_wording_among(name, peaceful) || hd_wording_among(name, too_slow);
}
