export function installMap() {}
export async function startCanvas() {}
