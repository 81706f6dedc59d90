import * as z from 'zod'
import { soloSchema, type Solo } from '@/core/echo/solo'
import { castingShape, defaultCasting, noOrganisation, organisationShape } from '@/core/campaign/cast'
import { fightSchema, type Fight } from '@/core/fight/fight'
import type { Game, GameOutline } from '@/core/game/game'
import { hashOf } from '@/core/data/hash'
import { logEntrySchema } from '@/core/dice/log'
import { hidingSchema } from '@/core/catalogue/hiding'
import type { Pack } from '@/core/catalogue/pack'
import { imageShape, pageSchema, pictureSchema, type Page, type Picture } from '@/core/notes/page'
import { mapSchema, type BattleMap } from '@/core/map/map'
import { personaSchema } from '@/core/character/persona'
import type { Json } from '@/core/data/patch'
import type { Campaign } from '@/core/campaign/campaign'
import type { Character } from '@/core/character/character'
import { scrapSchema, type Scrap } from './scrap'
import { MAX_NAME_LENGTH, MAX_PROSE_LENGTH, textSchema, type Text } from '@/core/i18n/text'
import { stepsSchema, type Steps } from './steps'
import { timelineSchema, type Timeline } from './timeline'
import { idSchema, storedObject } from '@/core/data/zod'

export const MAX_CAMPAIGN_PACKS = 200

/** @internal */
export const portraitSchema = storedObject(imageShape)
export type Portrait = z.infer<typeof portraitSchema>

const logSchema = storedObject({ entries: z.array(logEntrySchema) })
type Log = z.infer<typeof logSchema>

/** Everything the user makes is a record of one of these types. */
export interface RecordData {
  campaign: Campaign
  character: Character
  /** A character still in guided creation: its `sheet` holds the choices made so far. */
  draft: Character
  fight: Fight
  map: BattleMap
  page: Page
  picture: Picture
  portrait: Portrait
  pack: Pack
  scrap: Scrap
  log: Log
  history: Timeline
  steps: Steps
  /** The one game of ECHO that is played outside any fight. */
  solo: Solo
  /** A stored row that was damaged or superseded, kept as it was. */
  aside: Json
}
export type RecordType = keyof RecordData

export interface RecordOf<Type extends RecordType> {
  id: string
  type: Type
  data: RecordData[Type]
}
export type AnyRecord = { [Type in RecordType]: RecordOf<Type> }[RecordType]

const prose = z.string().max(MAX_PROSE_LENGTH)

function characterSchema(sheet: z.ZodType): z.ZodType<Character> {
  return storedObject({
    game: idSchema,
    campaignId: idSchema,
    name: z.string().max(MAX_NAME_LENGTH),
    player: z.string().max(MAX_NAME_LENGTH),
    portraitId: idSchema.nullable(),
    story: prose,
    notes: prose,
    ...castingShape,
    persona: personaSchema.optional(),
    sheet,
  })
}

const draftSchema = (game: Game): z.ZodType<Character> => characterSchema(game.draftSchema ?? z.never())

/** The types whose data is the same in every game. */
export const PLAIN_SCHEMAS = {
  map: mapSchema,
  page: pageSchema,
  picture: pictureSchema,
  portrait: portraitSchema,
  log: logSchema,
  history: timelineSchema,
  steps: stepsSchema,
  solo: soloSchema,
  aside: z.json(),
}

/** The types whose data names a game, which decides what else is valid. */
export const GAME_SCHEMAS = {
  campaign: (game: GameOutline): z.ZodType<Campaign> =>
    storedObject({
      game: idSchema,
      name: textSchema(MAX_NAME_LENGTH, 1),
      packIds: z.array(idSchema).max(MAX_CAMPAIGN_PACKS),
      hidden: hidingSchema.optional(),
      ruleset: game.rulesetSchema,
      ...organisationShape,
      party: storedObject({ absentIds: z.array(idSchema), secretRolls: z.boolean() }).optional(),
      whole: z.boolean().optional(),
    }),
  character: (game: Game): z.ZodType<Character> => characterSchema(game.sheetSchema),
  draft: draftSchema,
  fight: (game: Game): z.ZodType<Fight> => fightSchema(game.sheetSchema, game.fights),
  pack: (game: Game): z.ZodType<Pack> => game.packSchema,
  scrap: (game: Game): z.ZodType<Scrap> => scrapSchema(game.packSchema, draftSchema(game)),
}

export const RECORD_TYPES = [...Object.keys(GAME_SCHEMAS), ...Object.keys(PLAIN_SCHEMAS)] as RecordType[]

export function ofType<Type extends RecordType>(records: readonly AnyRecord[], type: Type): RecordOf<Type>[] {
  return records.filter((record) => record.type === type) as RecordOf<Type>[]
}

/** What the records of one type hold, by id. */
export function dataById<Type extends RecordType>(
  records: readonly AnyRecord[],
  type: Type,
): Map<string, RecordOf<Type>['data']> {
  return new Map(ofType(records, type).map(({ id, data }) => [id, data]))
}

/** The maps that the records' fights are played on. */
export const mapIdsOf = (records: readonly AnyRecord[]): string[] => [
  ...new Set(ofType(records, 'fight').flatMap(({ data }) => data.map?.id ?? [])),
]

export function newCharacter<Sheet>(game: string, campaignId: string, sheet: Sheet): Character<Sheet> {
  return {
    game,
    campaignId,
    name: '',
    player: '',
    portraitId: null,
    story: '',
    notes: '',
    ...defaultCasting(),
    sheet,
  }
}

export function newCampaign(game: GameOutline, name: Text): Campaign {
  return { game: game.id, name, packIds: [], ruleset: game.defaultRuleset(), ...noOrganisation() }
}

const COMPANION_TYPES = ['draft', 'log', 'history', 'solo'] as const
const LONGEST_OWNER_ID = 70

/** The id of a campaign's one draft or one log, or of a character's one timeline. */
export function companionId(type: (typeof COMPANION_TYPES)[number], ownerId: string): string {
  return `${type}-${ownerId.length > LONGEST_OWNER_ID ? hashOf(ownerId) : ownerId}`
}

export const SOLO_ID = companionId('solo', 'echo')

/** A record from elsewhere must not take such an id. */
export function isCompanionId(id: string): boolean {
  return [...COMPANION_TYPES, 'steps'].some((type) => id.startsWith(`${type}-`))
}
