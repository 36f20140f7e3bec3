const TYPED_TIME = /^(\d{1,2})(?:\s*[:.h ]?\s*(\d{2}))?\s*(?:([ap])\.?m?\.?)?$/i;

/** A time of day as people type it: "01:25", "1.25", "0125", "1h25", "1" or "1:25 am". Null for anything else. */
export function parseClockTime(text: string): { hour: number; minute: number } | null {
  const [, hours, minutes = "0", half] = TYPED_TIME.exec(text.trim()) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return null;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return { hour, minute: Number(minutes) };
}
