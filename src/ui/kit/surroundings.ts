/** The little that the kit must know of the app around it, which fills this in as it starts. */
export const surroundings = {
  /** Resolves once the open game has loaded whole, and so can carry out what a menu offers. */
  ready: async (): Promise<void> => undefined,
  /** The id of the open game, under which its rules topics are worded. */
  game: (): string => '',
}
