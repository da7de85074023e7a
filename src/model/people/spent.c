#include "model/people/spent.h"

#include <string.h>

hd_resource hd_resource_at(const hd_abilities *abilities, int32_t place) {
  if (place < abilities->action_count)
    return (hd_resource){abilities->actions[place].attack.name.text, false};
  return (hd_resource){abilities->pools[place - abilities->action_count].name.text, true};
}

int32_t hd_place_of_resource(const hd_abilities *abilities, hd_resource resource) {
  for (int32_t place = 0; place < hd_resource_count(abilities); place++) {
    hd_resource own = hd_resource_at(abilities, place);
    if (own.is_pool == resource.is_pool && !strcmp(own.name, resource.name)) return place;
  }
  return -1;
}
