import { characterTopics } from './character'
import { combatTopics } from './combat'
import { healthTopics } from './health'

/** The rules, in our own words. */
export const referenceMessages = { ...characterTopics, ...healthTopics, ...combatTopics }
