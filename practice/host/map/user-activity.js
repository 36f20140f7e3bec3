/** What each user is looking at and targeting. It is passed between clients and never stored. */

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
  game.socket.emit("userActivity", { sceneId: canvas.id, targets: game.user.targets.ids });
}

export function receiveActivity({ sceneId, targets }, userId) {
  const user = game.users.get(userId);
  if (user.isSelf) return;
  user.viewedScene = sceneId;
  applyTargets(user, targets.map((id) => canvas.tokens.get(id)).filter(Boolean));
}
