import { addGame, type PartLoaders } from '@/core/game/registry'
import { addRelabelled, type Relabelled } from '@/core/game/relabelled'
import type { MessageTable } from '@/locales/table'
import { addMessages } from '@/locales/translator'

type Words = MessageTable[string]

interface Registration extends PartLoaders {
  /** Stored in every record of the game, so it never changes. */
  id: string
  title: Words
  /** What sort of game it is, in a few words. */
  kind: Words
  credits: Words
  relabelled?: Relabelled
}

/** Every part loads on demand, so a game that is not played costs only its title. */
export function registerGame({ id, title, kind, credits, relabelled = {}, ...parts }: Registration): void {
  addGame(id, parts)
  addRelabelled(id, relabelled)
  addMessages({ [`game.${id}`]: title, [`game.${id}.kind`]: kind, [`game.${id}.credits`]: credits })
}
