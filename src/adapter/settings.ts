import type { Switch } from "../rules/switches";
import { ID } from "./module";

export type SettingNamespace = foundry.helpers.ClientSettings.Namespace;
export type SettingKey<Namespace extends SettingNamespace> = foundry.helpers.ClientSettings.KeyFor<Namespace>;

/** A key that is spelt out must be a switch's. A store's is a plain string, as its `Store` or a receipt holds it. */
type OwnKey<Key extends string> = string extends Key ? Key : Switch;
type OwnValue<Key extends string> = Key extends Switch ? boolean : unknown;

/** The House rules window shows them, in place of Configure Settings. */
export function registerSwitch(key: Switch, config: { default: boolean; onChange(): void }) {
  game.settings.register(ID, key, { scope: "world", config: false, type: Boolean, ...config });
}

export function registerStore(key: string, onChange: () => void) {
  game.settings.register<typeof Array<unknown>>(ID, key, {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange,
  });
}

export const readSwitch = (key: Switch): boolean => game.settings.get(ID, key);

export const readSetting = <Key extends string>(key: Key & OwnKey<Key>): unknown =>
  game.settings.get<typeof ID, string>(ID, key);

export async function writeSetting<Key extends string>(key: Key & OwnKey<Key>, value: OwnValue<Key>) {
  await game.settings.set<typeof ID, string>(ID, key, value);
}

/** Another package's setting, or undefined where this version of it has none by that name. */
export function foreignSetting<Namespace extends SettingNamespace, Key extends SettingKey<Namespace>>(
  namespace: Namespace,
  key: Key,
) {
  const registered: ReadonlyMap<string, unknown> = game.settings.settings;
  return registered.has(`${namespace}.${key}`) ? game.settings.get(namespace, key) : undefined;
}
