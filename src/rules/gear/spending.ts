/** A stack of like items. */
export interface Stack {
  /** The price of one, in copper. */
  copper: number;
  quantity: number;
}

/** What is taken from one stack. */
export interface Share<S extends Stack> {
  stack: S;
  units: number;
  /** Copper taken off the worth of the units that are left, where only part of one was needed. */
  shaved: number;
}

const cheapestFirst = <S extends Stack>(stacks: S[]) => stacks.toSorted((a, b) => a.copper - b.copper);

/** The cheapest `count` pieces, where one unit of a stack makes `piecesIn(stack)` of them. Null when there are too few. */
export function takePieces<S extends Stack>(stacks: S[], count: number, piecesIn: (stack: S) => number) {
  const shares: Share<S>[] = [];
  let owed = count;
  for (const stack of cheapestFirst(stacks)) {
    const pieces = piecesIn(stack);
    if (owed <= 0 || pieces === 0) continue;
    const units = Math.min(stack.quantity, Math.ceil(owed / pieces));
    shares.push({ stack, units, shaved: 0 });
    owed -= units * pieces;
  }
  return owed > 0 ? null : shares;
}

/** Units that add up to a price, with little waste. Null when all of them together are not worth it. */
export function takeWorth<S extends Stack>(stacks: S[], price: number, isDivisible: (stack: S) => boolean) {
  const priced = cheapestFirst(stacks).filter(({ copper }) => copper > 0);
  let owed = price;
  const shares = priced.toReversed().map((stack): Share<S> => {
    const units = Math.min(stack.quantity, Math.floor(owed / stack.copper));
    owed -= units * stack.copper;
    return { stack, units, shaved: 0 };
  });
  if (owed > 0) {
    const last = shares.findLast(({ stack, units }) => units < stack.quantity);
    if (!last) return null;
    const { stack } = last;
    // A whole bag of dust does not go for a pinch. Shaving a stack of small units would only leave odd prices.
    if (isDivisible(stack) && (stack.copper > price || stack.quantity - last.units === 1)) last.shaved = owed;
    else {
      last.units++;
      giveBack(shares, stack.copper - owed);
    }
  }
  return shares.filter(({ units, shaved }) => units > 0 || shaved > 0);
}

/** The last unit may be worth so much that some of those before it are not needed. */
function giveBack(shares: Share<Stack>[], surplus: number) {
  for (const share of shares) {
    const spare = Math.min(share.units, Math.floor(surplus / share.stack.copper));
    share.units -= spare;
    surplus -= spare * share.stack.copper;
  }
}

/** A stack once a share has been taken from it. */
export function remainderOf<S extends Stack>({ stack, units, shaved }: Share<S>): S {
  const quantity = stack.quantity - units;
  return { ...stack, quantity, copper: shaved > 0 ? Math.round(stack.copper - shaved / quantity) : stack.copper };
}
