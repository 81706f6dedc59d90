import { computed, markRaw, reactive, ref, type Ref } from 'vue'
import * as z from 'zod'
import { withFigures, withoutPlayers } from '@/print/fight-figures'
import { isBooklet, isFillable, printsCharacters, type Layout, type Section } from '@/print/games'
import { INKS, VALUES, type PrintOptions } from '@/print/options'
import { msg, type Label } from '@/core/i18n/message'
import { idsOfMissionsToCome } from '@/core/campaign/mission-contents'
import { missionFor } from '@/core/secrets/mission-view'
import { gmCopy, type Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { LANGUAGES, type Language } from '@/core/i18n/text'
import { language as appLanguage } from '@/ui/kit/i18n'
import { useAudience, type Audience } from '@/ui/features/export/audience'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useStored } from '@/ui/kit/stored'
import type { Occasion, PrintJob } from './printing'

/** GM notes are not here: they are asked for each time. */
const rememberedSchema = z.object({
  /** Null follows the app's. */
  language: z.enum(LANGUAGES).nullable().catch(null),
  ink: z.enum(INKS).catch('colour'),
  values: z.enum(VALUES).catch('current'),
  fillable: z.boolean().catch(false),
  /** By occasion. */
  layouts: z.record(z.string(), z.string()).catch(() => ({})),
  /** By layout. */
  omitted: z.record(z.string(), z.array(z.string())).catch(() => ({})),
})
type Remembered = z.infer<typeof rememberedSchema>

/** What every print keeps from one time to the next. */
export function useRemembered(): { remembered: Ref<Remembered>; language: Ref<Language> } {
  const remembered = useStored('printing', rememberedSchema)
  const language = computed({
    get: () => remembered.value.language ?? appLanguage.value,
    set: (chosen) => (remembered.value.language = chosen === appLanguage.value ? null : chosen),
  })
  return { remembered, language }
}

/** What an occasion opens on. A blank sheet printed once must not greet every character afterwards. */
const SUITS: Record<Occasion, (layout: Layout) => boolean> = {
  one: printsCharacters,
  several: printsCharacters,
  group: isBooklet,
  mission: ({ scope }) => scope === 'mission',
  fight: ({ scope }) => scope === 'fight',
  aids: ({ scope }) => scope === 'campaign',
  rules: (layout) => layout.scope === 'campaign' && layout.reference === true,
}

export interface Choices {
  remembered: Remembered
  /** The layouts that there is something to print with. */
  readonly offered: Layout[]
  readonly audience: Audience
  readonly records: readonly Outgoing[]
  /** How many characters the layout prints. */
  readonly count: number
  layout: Layout
  language: Language
  /** Those of the layout that there may be something in. */
  readonly sections: Section[]
  omitted: string[]
  /** What a booklet's missions have only in the GM's copy, besides their notes and pages. */
  readonly prepared: Label[]
  /** A fight's cards leave the players' characters out, unless `playersToo`. */
  readonly sparesPlayers: boolean
  playersToo: boolean
  readonly options: PrintOptions
}

export function useChoices(job: PrintJob): Choices {
  const { layouts, occasion, asked } = job
  const preferences = usePreferences()
  const { remembered, language } = useRemembered()
  const audience = useAudience(job)
  const characters = ofType(withFigures(gmCopy(job.records)), 'character').length
  const offered = layouts.filter((layout) =>
    layout.scope === 'fight' ? occasion === 'fight' : !printsCharacters(layout) || characters > 0,
  )
  const suited = offered.filter(SUITS[occasion])
  const first =
    offered.find(({ id }) => id === asked) ??
    suited.find(({ id }) => id === remembered.value.layouts[occasion]) ??
    suited[0] ??
    offered[0] ??
    layouts[0]

  const layoutId = ref(first.id)
  const layout = computed({
    get: () => offered.find(({ id }) => id === layoutId.value) ?? first,
    set(chosen) {
      layoutId.value = chosen.id
      if (SUITS[occasion](chosen)) remembered.value.layouts[occasion] = chosen.id
    },
  })
  const omitted = computed({
    get: () => remembered.value.omitted[layoutId.value] ?? [],
    set: (sections) => (remembered.value.omitted[layoutId.value] = sections),
  })
  const playersToo = ref(false)
  const hasMissions = computed(() => job.fights !== undefined && isBooklet(layout.value))
  const allowed = computed(() => {
    if (job.missionId) return missionFor(audience.forGm, job.records, job.missionId, job.elsewhere)
    const listed = audience.forGm && hasMissions.value ? gmCopy(job.fights ?? []) : []
    return [...withFigures(audience.records), ...listed]
  })
  const prepared = computed(() => {
    const listed = job.fights?.filter(({ data }) => hasMissions.value && data.missionId !== null) ?? []
    const campaigns = hasMissions.value ? ofType(job.records, 'campaign') : []
    const count = campaigns.flatMap(({ data }) => idsOfMissionsToCome(data)).length
    return [
      ...(count > 0 ? [msg('sharing.secret.missionsToCome', { count })] : []),
      ...(listed.length > 0 ? [msg('dossier.fights', { count: listed.length })] : []),
    ]
  })
  const sections = computed(() =>
    (layout.value.sections ?? []).filter(({ id }) =>
      id === 'map'
        ? ofType(allowed.value, 'map').length > 0
        : id === 'missions'
          ? hasMissions.value
          : id !== 'fights' || audience.forGm,
    ),
  )
  const npcsAlone = computed(() =>
    occasion === 'fight' && layout.value.scope === 'batch' ? withoutPlayers(allowed.value) : null,
  )
  const sparesPlayers = computed(() => npcsAlone.value !== null)
  const records = computed(() => (playersToo.value ? null : npcsAlone.value) ?? allowed.value)
  const count = computed(() =>
    printsCharacters(layout.value) ? ofType(records.value, 'character').length : 0,
  )
  const options = computed((): PrintOptions => ({
    language: language.value,
    paper: preferences.chosen.paper,
    layout: layoutId.value,
    ink: remembered.value.ink,
    omit: [...omitted.value, ...(hasMissions.value ? [] : ['missions'])],
    values: remembered.value.values,
    fillable: remembered.value.fillable && isFillable(layout.value),
    gmNotes: audience.forGm,
  }))

  return reactive({
    remembered,
    offered,
    records,
    count,
    layout,
    language,
    sections,
    omitted,
    prepared,
    audience: markRaw(audience),
    sparesPlayers,
    playersToo,
    options,
  })
}
