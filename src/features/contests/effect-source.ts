import { tokenAt } from "../../adapter/documents";
import { maySee } from "../../core/audience";
import { heldEffect } from "../../state/holds";

/** A sheet names the actor that an effect came from. Where that name is a secret, a hold's effect names the token. */
export function maskHolders() {
  const Base = CONFIG.ActiveEffect.documentClass;
  CONFIG.ActiveEffect.documentClass = class GrappleEffect<Type extends ActiveEffect.SubType> extends Base<Type> {
    override async getSource() {
      const holder = tokenAt(heldEffect.flag.read(this)?.holder ?? "");
      if (!holder || maySee("sheet", holder)) return super.getSource();
      return maySee("presence", holder) ? holder : null;
    }
  };
}
