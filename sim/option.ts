/** Names an option or an input in a message. Whoever shows the message spells the name as its users type it. */
export const option = (name: string): string => `‹${name}›`;

export const spellOptions = (message: string, spell: (name: string) => string): string =>
  message.replaceAll(/‹(\w+)›/g, (_, name: string) => spell(name));
