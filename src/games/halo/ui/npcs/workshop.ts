import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { checkRecord } from '@/formats/matricule/record-check'
import { mapInSlices } from '@/formats/slices'
import { msg, type Label } from '@/core/i18n/message'
import type { Persona } from '@/core/character/persona'
import type { AnyRecord } from '@/core/records/records'
import type { Text } from '@/core/i18n/text'
import {
  editableTemplate,
  enlist,
  makeNpc,
  nextSquadName,
  type Conscript,
  type NpcOptions,
  type Posting,
} from '@/games/halo/rules/npcs/generate'
import { gradeOf } from '@/games/halo/rules/npcs/grades'
import {
  COUNT_RANGE,
  headcount,
  type Member,
  type SquadRecipe,
  type Template,
} from '@/games/halo/rules/npcs/templates'
import { language, say, t } from '@/ui/kit/i18n'
import { newId, newShortSeed } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGame } from '@/ui/features/workspace/use-game'
import { useTemplates } from './use-templates'

interface Line {
  templateId: string
  count: number
}

/** The squad being put together. Its first line leads. */
interface Composition {
  recipe: SquadRecipe | null
  /** Empty for the next numbered name. */
  name: string
  lines: Line[]
}

/** A squad to join, or the name of one to found. */
type Destination = { squadId: string | null } | { founding: string }

interface Batch {
  label: Label
  seed: number
  ids: string[]
  squadId: string | null
}

const keyOf = ({ template, index }: Conscript): string => `${template.id}/${index}`

/** The workshop's choices, which outlast a visit to a sheet, and what it writes: one undo step each. */
export const useWorkshop = defineStore('halo-npcs', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const { rules, catalogue } = useGame('halo')
  const roster = useRoster()
  const tasks = useTasks()
  const router = useRouter()
  const { templates, squads } = useTemplates()

  const view = ref<'templates' | 'squads'>('templates')
  const chosenId = ref<string | null>(null)
  const chosen = computed(() => templates.value.find(({ id }) => id === chosenId.value) ?? templates.value[0])
  const options = reactive<NpcOptions>({
    seed: newShortSeed(),
    variation: 'slight',
    grade: 'regular',
    naming: 'numbers',
  })
  const composition = shallowRef<Composition>({ recipe: null, name: '', lines: [] })
  const batch = shallowRef<Batch | null>(null)
  const withPersonas = ref(true)
  /** The lines that the GM has rerolled or typed in the preview, by `keyOf` an NPC. */
  const retouched = shallowRef<Record<string, Partial<Persona>>>({})
  let drawnSeed = options.seed
  const queue = pLimit(1)

  const posting = computed((): Posting => ({
    campaignId: campaign.id,
    rules: rules.value,
    language: language.value,
    taken: [...roster.summaries.values()].map(({ name }) => name),
    personas: withPersonas.value
      ? {
          catalogue: catalogue.value,
          takenKeys: [...roster.summaries.values()].map(({ lineKeys }) => lineKeys),
        }
      : undefined,
  }))
  /** A template that has since been deleted drops out. */
  const members = computed(() =>
    composition.value.lines.flatMap(({ templateId, count }): Member[] => {
      const template = templates.value.find(({ id }) => id === templateId)
      return template ? [{ template, count }] : []
    }),
  )
  const numbered = (name: Text): string => nextSquadName(name, campaign.current.squads, language.value)
  const usualSquadName = computed(() => numbered(composition.value.recipe?.name ?? t('cast.squad')))
  /** Null again once it is undone. */
  const lastBatch = computed(() => (roster.summaries.has(batch.value?.ids[0] ?? '') ? batch.value : null))

  // A template saved from a veteran starts as one.
  watch(
    () => chosen.value && gradeOf(chosen.value.sheet),
    (grade) => (options.grade = grade ?? 'regular'),
  )

  // Another seed gives other people.
  watch(
    () => options.seed,
    () => (retouched.value = {}),
  )

  /** Those that would be made now. */
  function conscriptsOf(list: readonly Member[]): Conscript[] {
    const changes = withPersonas.value ? retouched.value : {}
    return enlist(list, options, posting.value).map((it) => ({
      ...it,
      persona: { ...it.persona, ...changes[keyOf(it)] },
    }))
  }

  function retouch(conscript: Conscript, changes: Partial<Persona>): void {
    const key = keyOf(conscript)
    retouched.value = { ...retouched.value, [key]: { ...retouched.value[key], ...changes } }
  }

  function reroll(): void {
    options.seed = drawnSeed = newShortSeed()
  }

  function compose(changes: Partial<Composition>): void {
    composition.value = { ...composition.value, ...changes }
  }

  function setMembers(list: readonly Member[]): void {
    compose({ lines: list.map(({ template, count }) => ({ templateId: template.id, count })) })
  }

  function startFrom(recipe: SquadRecipe | null): void {
    compose({ recipe, name: '' })
    setMembers(recipe?.members ?? [])
  }

  function addMember(template: Template, count: number): void {
    const at = members.value.findIndex((member) => member.template.id === template.id)
    const member = { template, count: Math.min(COUNT_RANGE.max, count + (members.value[at]?.count ?? 0)) }
    setMembers(at < 0 ? [...members.value, member] : members.value.with(at, member))
  }

  async function write(list: readonly Member[], destination: Destination): Promise<void> {
    const [used, place] = [{ ...options }, posting.value]
    const conscripts = conscriptsOf(list)
    const squadId = 'founding' in destination ? newId() : destination.squadId
    const count = headcount(list)
    const put = await tasks.run(msg('halo.npcs.working', { count }), (watcher) =>
      mapInSlices(
        conscripts,
        (conscript): AnyRecord =>
          checkRecord({
            id: newId(),
            type: 'character',
            data: { ...makeNpc(conscript, used, place), squadId },
          }),
        watcher,
      ),
    )
    const home = workspace.data.get('campaign', place.campaignId)
    if (!put?.[0] || !home) return
    const ids = put.map(({ id }) => id)
    let label = msg('halo.npcs.created', { count, name: conscripts[0]?.name ?? '' })
    if ('founding' in destination && squadId) {
      const squad = { id: squadId, name: destination.founding, leaderId: put[0].id }
      const data = { ...home, squads: [...home.squads, squad] }
      put.push(checkRecord({ id: place.campaignId, type: 'campaign', data }))
      label = msg('halo.npcs.squadCreated', { name: squad.name })
    }
    workspace.commitWithUndoOffer({ label, put, checked: true })
    batch.value = { label, seed: used.seed, ids, squadId }
    retouched.value = {}
    // The next batch should be other people, unless the GM chose this seed.
    if (options.seed === drawnSeed) reroll()
  }

  /** Names come from the saved roster, so a second click must wait for the first one's NPCs. */
  const inTurn = (work: () => Promise<void>): Promise<void> => queue(() => workspace.data.flush().then(work))

  const createNpcs = (member: Member, squadId: string | null): Promise<void> =>
    inTurn(() => write([member], { squadId }))

  const createRecipe = (recipe: SquadRecipe): Promise<void> =>
    inTurn(() => write(recipe.members, { founding: numbered(recipe.name) }))

  const createComposed = (): Promise<void> =>
    inTurn(async () => {
      await write(members.value, { founding: composition.value.name.trim() || usualSquadName.value })
      compose({ name: '' })
    })

  async function copyAndEdit(template: Template): Promise<void> {
    const id = newId()
    const put: AnyRecord[] = [{ id, type: 'character', data: editableTemplate(template, posting.value) }]
    workspace.commitWithUndoOffer({ label: msg('halo.npcs.copied', { name: say(template.name) }), put })
    chosenId.value = id
    await router.push({ name: 'character', params: { id } })
  }

  return {
    ...{ templates, squads, view, chosenId, chosen, options, posting, lastBatch },
    ...{ composition, members, usualSquadName, compose, setMembers, startFrom, addMember },
    ...{ withPersonas, conscriptsOf, retouch },
    ...{ reroll, createNpcs, createRecipe, createComposed, copyAndEdit },
  }
})
