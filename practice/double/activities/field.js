import { Activity, DamageActivity } from "./activity.js";
import { AttackActivity } from "./attack.js";
import { CheckActivity, SaveActivity } from "./dc.js";

const MODELS = { attack: AttackActivity, check: CheckActivity, damage: DamageActivity, save: SaveActivity };

const modelOf = ({ type }) => MODELS[type] ?? Activity;

class ActivityCollection extends foundry.utils.Collection {
  getByType(type) {
    return this.filter((activity) => activity.type === type);
  }
}

/** Stored as an object by id, and read as a collection. */
export class ActivitiesField extends foundry.data.fields.ObjectField {
  _cleanType(sources, options) {
    for (const [id, source] of Object.entries(sources))
      sources[id] = modelOf(source).cleanData({ ...source, _id: id }, options);
    return sources;
  }

  initialize(sources, parent) {
    const build = (source) => new (modelOf(source))(foundry.utils.deepClone(source), { parent });
    return new ActivityCollection(Object.values(sources).map((source) => [source._id, build(source)]));
  }

  toObject(activities) {
    return Object.fromEntries(activities.map((activity) => [activity.id, activity.toObject(false)]));
  }
}
