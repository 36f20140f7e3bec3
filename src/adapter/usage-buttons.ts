/** Takes dnd5e's Refund button off a use's card, as it is drawn. */
export function hideRefund(card: HTMLElement) {
  for (const button of card.querySelectorAll<HTMLElement>('[data-action="refundResource"]')) button.hidden = true;
}
