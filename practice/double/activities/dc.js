/** The activities that set a DC. Their cards have no button to roll against it. */
import { formula, schema, text, textSet } from "../data/fields.js";
import { simplifyBonus } from "../utils.js";
import { Activity, DamageActivity } from "./activity.js";

const dcField = () => schema({ calculation: text(), formula: formula() });

/** `calculation` is an ability or "spellcasting", or blank for the formula. */
function dcOf(activity, { calculation, formula }) {
  if (!calculation) return simplifyBonus(formula, activity.getRollData());
  const { abilities, attributes } = activity.actor?.system ?? {};
  const ability = calculation === "spellcasting" ? attributes?.spellcasting : calculation;
  return abilities?.[ability]?.dc ?? 8 + (attributes?.prof ?? 0);
}

/** Items are prepared before their actor's skills are, so the value is worked out when it is read. */
const defineValue = (dc, get) => Object.defineProperty(dc, "value", { get, configurable: true });

export class SaveActivity extends DamageActivity {
  static defineSchema() {
    return { ...super.defineSchema(), save: schema({ ability: textSet(), dc: dcField() }) };
  }

  prepareData() {
    super.prepareData();
    defineValue(this.save.dc, () => dcOf(this, this.save.dc));
  }
}

export class CheckActivity extends Activity {
  static defineSchema() {
    return { ...super.defineSchema(), check: schema({ ability: text(), associated: textSet(), dc: dcField() }) };
  }

  prepareData() {
    super.prepareData();
    defineValue(this.check.dc, () => dcOf(this, this.check.dc) || null);
  }
}
