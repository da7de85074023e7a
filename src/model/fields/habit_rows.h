/* The circumstances of travel that are given by name. Both a creature's table and a leg's include
 * these rows. */
FIELD(HABIT(ARMOUR), TRAVEL, "armour", HD_TEXT, .also = "armor",
      ELSE("guessed from the armour class"), TOPIC(HD_ARMOUR),
      .help = "The armour worn on the road: none, light, medium or heavy.")
FIELD(HABIT(CLOTHING), TRAVEL, "clothing", HD_TEXT, .mistakes = "clothes", ELSE("ordinary"),
      TOPIC(HD_CLOTHING), .help = "Clothing, such as rags, warm or furs.")
FIELD(HABIT(FOOTWEAR), TRAVEL, "footwear", HD_TEXT, .mistakes = "boots,shoes", ELSE("shoes"),
      TOPIC(HD_FOOTWEAR), .help = "Footwear, from barefoot to fine boots.")
FIELD(HABIT(SHELTER), TRAVEL, "shelter", HD_TEXT, .mistakes = "tent", ELSE("blanket"),
      TOPIC(HD_SHELTER), .help = "Shelter at night: none, blanket, tent or inn.")
FIELD(HABIT(WATCH), TRAVEL, "watch", HD_TEXT, ELSE("shared"), TOPIC(HD_WATCH),
      .help = "The watch that is kept at night: none, shared or long.")
FIELD(HABIT(CLEANLINESS), TRAVEL, "cleanliness", HD_TEXT, .mistakes = "washing,hygiene",
      ELSE("ordinary"), TOPIC(HD_CLEANLINESS), .help = "Cleanliness: filthy, ordinary or clean.")
FIELD(HABIT(FOOD), TRAVEL, "food", HD_TEXT, .mistakes = "rations", ELSE("enough"), TOPIC(HD_FOOD),
      .help = "Food: none, short, enough or good.")
FIELD(HABIT(WATER), TRAVEL, "water", HD_TEXT, ELSE("enough"), TOPIC(HD_WATER),
      .help = "Water: none, short, foul, enough or good.")
FIELD(HABIT(BY), TRAVEL, "by", HD_TEXT, .mistakes = "riding,sailing,mount,horse", ELSE("foot"),
      TOPIC(HD_GOING_BY), .help = "The way of going: foot, horse, wagon or boat.")
FIELD(HABIT(WILL), TRAVEL, "will", HD_TEXT, .mistakes = "will_to_live", ELSE("ordinary"),
      TOPIC(HD_WILL), .help = "The will to live: broken, weak, ordinary or strong.")
FIELD(HABIT(RACE), TRAVEL, "race", HD_TEXT, ELSE("human"), TOPIC(HD_RACE),
      .help = "Race, for its hardiness on the road.")
FIELD(HABIT(CALLING), TRAVEL, "calling", HD_TEXT, .mistakes = "ranger,druid", ELSE("by class"),
      TOPIC(HD_CALLING), .help = "Ranger or druid, for skill in the wilds.")
