import type { Data } from "./documents";
import { ID } from "./module";

/** Foundry's types want every key declared ahead; ours come from tables, and other modules' are unknown. */
interface Settings {
  settings: Map<string, unknown>;
  register(namespace: string, key: string, config: Data): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const settings = () => game.settings as unknown as Settings;

export const registerSetting = (key: string, config: Data) =>
  settings().register(ID, key, { scope: "world", ...config });

export const readSetting = (key: string) => settings().get(ID, key);

export async function writeSetting(key: string, value: unknown) {
  await settings().set(ID, key, value);
}

/** Another package's setting, or undefined where this version of it has none by that name. */
export const foreignSetting = (namespace: string, key: string) =>
  settings().settings.has(`${namespace}.${key}`) ? settings().get(namespace, key) : undefined;
