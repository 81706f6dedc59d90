<script setup lang="ts">
import { HeartCrack, RotateCcw, Trash2, Undo2 } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { SOLO_ID } from '@/core/records/records'
import { inStepWith } from '@/echo/rules/activation'
import { dismissed, enlisted, newGame, setDown, soloDice, soloTable } from '@/echo/rules/alone'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import type { Solo } from '@/core/echo/solo'
import { newEcho, type Echo } from '@/core/echo/state'
import type { EchoFighter } from '@/echo/rules/table'
import { planEvenChance, planGroup, type EchoMove } from '@/echo/rules/steps'
import type { Action } from '@/ui/kit/action'
import FoldedFields from '@/ui/kit/FoldedFields.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { newId, newShortSeed, SHORT_SEED_RANGE } from '@/ui/kit/ids'
import { useAct } from '@/ui/features/dice/act'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import EchoBoard from './play/EchoBoard.vue'
import EchoSettings from './play/EchoSettings.vue'
import { provideSession } from './play/session'
import { useDecks } from './decks'

const workspace = useWorkspace()
const campaign = useCampaign()
const decks = useDecks()

const fresh: Solo = { seed: newShortSeed(), figures: [], echo: newEcho(HOUSE_DECKS[0]) }
const stored = computed(() => workspace.data.get('solo', SOLO_ID) ?? fresh)
const table = computed(() => soloTable(stored.value))
const echo = computed(() => inStepWith(decks.current(stored.value.echo), table.value))
const solo = computed((): Solo => ({ ...stored.value, echo: echo.value }))
const fallen = computed(() => solo.value.figures.filter(({ down }) => down))
const list = ref('')
const board = useTemplateRef('board')

function write(label: Label, data: Solo, offerUndo = false): void {
  const commit = offerUndo ? workspace.commitWithUndoOffer : workspace.commit
  commit({ label, put: [{ id: SOLO_ID, type: 'solo', data }] })
}

const save = (label: Label, next: Echo): void => write(label, { ...solo.value, echo: next })

const act = useAct<Echo, EchoMove>({
  now: () => echo.value,
  dice: () => soloDice(solo.value),
  keep: (move, { title }) => save(title, move.echo),
})

provideSession({
  echo,
  table,
  save,
  command: computed(() => ({ label: msg('echo.command.evenChance'), chance: 0.5 })),
  act,
  testCommand: () => act(planEvenChance(echo.value)),
  sweepIn: (ids) => act(planGroup(echo.value, table.value, ids)),
})

async function enlist(): Promise<void> {
  if (list.value.trim() === '') return
  write(msg('echo.solo.add'), enlisted(solo.value, list.value, newId))
  list.value = ''
  await nextTick()
  await board.value?.show()
}

function clear(): void {
  const ids = solo.value.figures.map(({ id }) => id)
  write(msg('echo.solo.clear'), newGame(dismissed(solo.value, ids), newShortSeed()), true)
}

function actionsFor({ id, name }: EchoFighter): Action[] {
  const down = labelled(name, msg('echo.solo.down'))
  return [
    { label: t('echo.solo.down'), icon: HeartCrack, run: () => write(down, setDown(solo.value, id, true)) },
    {
      label: t('common.delete'),
      icon: Trash2,
      run: () => write(msg('history.removed', { name }), dismissed(solo.value, [id]), true),
    },
  ]
}
</script>

<template>
  <template v-if="solo.figures.length > 0">
    <EchoBoard ref="board" class="board" :actions="actionsFor">
      <template #tools>
        <button
          class="button quiet compact"
          @click="write(msg('echo.solo.restart'), newGame(solo, newShortSeed()), true)"
        >
          <RotateCcw />{{ t('echo.solo.restart') }}
        </button>
      </template>
      <template #combat
        ><p class="small">{{ t('echo.option.byHand') }}</p></template
      >
    </EchoBoard>
    <p v-if="fallen.length > 0" class="row wrap small">
      <span class="muted">{{ t('echo.solo.fallen') }}</span>
      <button
        v-for="{ id, name } in fallen"
        :key="id"
        class="button compact"
        :aria-label="t('echo.solo.up', { name })"
        :title="t('echo.solo.up', { name })"
        @click="write(msg('echo.solo.up', { name }), setDown(solo, id, false))"
      >
        <Undo2 /><span class="truncate">{{ name }}</span>
      </button>
    </p>
  </template>
  <p v-else class="notice calm">{{ t('echo.solo.intro') }}</p>
  <div class="columns even">
    <PanelBox :title="t('echo.solo.figures')">
      <form class="stack tight" @submit.prevent="enlist">
        <textarea
          v-model="list"
          class="input list"
          :aria-label="t('echo.solo.list')"
          :placeholder="say(campaign.screens.echoInFights?.example ?? msg('echo.solo.example'))"
        />
        <p class="muted small">{{ t('echo.solo.syntax') }}</p>
        <div class="row wrap">
          <button class="button" :class="{ primary: solo.figures.length === 0 }">
            {{ t('echo.solo.add') }}
          </button>
          <button v-if="solo.figures.length > 0" type="button" class="button quiet" @click="clear">
            <Trash2 />{{ t('echo.solo.clear') }}
          </button>
        </div>
      </form>
    </PanelBox>
    <PanelBox :title="t('echo.settings')">
      <EchoSettings :echo="echo" @change="save" />
      <FoldedFields>
        <label class="seed row">
          <span class="label">{{ t('echo.solo.seed') }}</span>
          <NumberField
            v-bind="SHORT_SEED_RANGE"
            :model-value="solo.seed"
            :label="t('echo.solo.seed')"
            @update:model-value="write(msg('echo.solo.seed'), { ...solo, seed: $event })"
          />
        </label>
      </FoldedFields>
    </PanelBox>
  </div>
</template>

<style scoped>
.board {
  --queue-height: 50vh;
}
textarea.list {
  min-height: 6lh;
  max-height: 14lh;
}
.seed {
  --width: 90px;
}
</style>
