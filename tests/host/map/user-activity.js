/** What each user is looking at and targeting. It is passed between clients and never stored. */

class UserTargets extends Set {
  get ids() {
    return [...this].map(({ id }) => id);
  }
}

const activities = new WeakMap();

function activityOf(user) {
  if (!activities.has(user)) activities.set(user, { targets: new UserTargets() });
  return activities.get(user);
}

export const USER_ACTIVITY = {
  get targets() {
    return activityOf(this).targets;
  },

  /** A connected user who has not said otherwise is on the active scene. */
  get viewedScene() {
    if (this.isSelf) return canvas.scene?.id ?? null;
    return this.active ? (activityOf(this).sceneId ?? game.scenes.active?.id ?? null) : null;
  },
};

export function applyTargets(user, tokens) {
  for (const token of [...user.targets].filter((each) => !tokens.includes(each))) {
    user.targets.delete(token);
    Hooks.callAll("targetToken", user, token, false);
  }
  for (const token of tokens.filter((each) => !user.targets.has(each))) {
    user.targets.add(token);
    Hooks.callAll("targetToken", user, token, true);
  }
}

export function broadcastActivity() {
  game.socket.emit("userActivity", { sceneId: canvas.scene?.id, targets: game.user.targets.ids });
}

export function receiveActivity({ sceneId, targets }, userId) {
  const user = game.users.get(userId);
  if (user.isSelf) return;
  activityOf(user).sceneId = sceneId;
  applyTargets(user, targets.map((id) => canvas.tokens.get(id)).filter(Boolean));
}
