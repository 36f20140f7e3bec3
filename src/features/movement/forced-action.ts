import { tokenAt, updateDoc, uuidOf } from "../../adapter/documents";
import { withoutUndoEntry } from "../../adapter/movement/undo-history";
import { FORCED_ACTION } from "../../adapter/tokens";
import { attempt } from "../../core/refusal";

/** The action that each token had when the GM selected it. */
const usualActions = new WeakMap<TokenDocument, string | null>();

/** The choice of action is stored on the token, so it is put back when the GM lets go of it. */
function endWithSelection({ document: token }: { document: TokenDocument }, isSelected: boolean) {
  const { movementAction } = token._source;
  if (movementAction !== FORCED_ACTION) usualActions.set(token, movementAction);
  else if (!isSelected && game.user.isGM && tokenAt(uuidOf(token))) {
    const restore = () => updateDoc(token, { movementAction: usualActions.get(token) ?? null });
    void attempt(() => withoutUndoEntry(token, restore));
  }
}

/** Pushes, dragging and undo move with this action, and the GM can pick it in the token HUD. Called during `init`. */
export function registerForcedAction() {
  CONFIG.Token.movement.actions[FORCED_ACTION] = {
    label: "GRIT.Movement.Forced",
    icon: "fa-solid fa-people-arrows",
    order: 100,
    teleport: false,
    measure: true,
    walls: "move",
    visualize: true,
    canSelect: () => game.user.isGM,
    deriveTerrainDifficulty: () => 1,
    // Being moved spends none of a creature's own movement.
    getCostFunction: () => () => 0,
  };
  Hooks.on("controlToken", endWithSelection);
}
