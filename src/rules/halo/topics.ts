/** The topics of the rules reference, in reading order, with the book's section where it has one. */
export const TOPICS = {
  characteristics: 'I.2.1',
  tests: 'I.2.2',
  opposed: 'I.2.4',
  skills: 'I.2.5',
  armorClass: 'I.3.1',
  hitPoints: 'I.3.2',
  handicaps: 'I.3.2',
  bleeding: 'I.3.2',
  energyShield: 'I.3.3',
  death: 'I.3.4',
  fate: 'I.3.5',
  fatigue: 'I.3.6',
  movement: null,
  load: null,
  initiative: 'I.4.2',
  actions: 'I.4.3',
  attacks: 'I.4.4',
  damage: 'I.4.5',
  command: 'I.6.3',
} as const
export type Topic = keyof typeof TOPICS
