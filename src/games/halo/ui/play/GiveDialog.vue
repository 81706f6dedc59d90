<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { stateOf, unitsLeft } from '@/games/halo/rules/items'
import { planGift } from '@/games/halo/rules/play/plans'
import { useOthers } from '@/ui/features/character/others'
import { usePartyAct } from '@/ui/features/character/party-act'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ itemUid?: string }>()
const emit = defineEmits<{ close: [] }>()

const { id: giverId, character, sheet, findCharacter } = useSheet()
const act = usePartyAct('halo')
const workspace = useWorkspace()
const others = useOthers()

/** Each stack, then each of its opened magazines by itself. */
const parcels = computed(() =>
  sheet.value.build.items.flatMap((item) => {
    const { name } = item.entry
    const left = unitsLeft(sheet.value, item)
    const whole =
      left > 0 ? [{ item, left, opened: null, text: t('halo.block.counted', { name, count: left }) }] : []
    const opened = stateOf(sheet.value, item).opened.map((rounds, index) => ({
      item,
      left: 1,
      opened: index,
      text: t('halo.play.openedMagazine', { name, rounds }),
    }))
    return [...whole, ...opened]
  }),
)

const chosen = ref(
  Math.max(
    0,
    parcels.value.findIndex(({ item }) => item.uid === props.itemUid),
  ),
)
const receiverId = ref(others.value[0]?.value ?? '')
const units = ref(1)
const parcel = computed(() => (receiverId.value ? parcels.value[chosen.value] : undefined))

async function submit(): Promise<void> {
  const id = receiverId.value
  await workspace.data.load([id])
  const receiver = findCharacter(id)
  if (!receiver || !parcel.value) return
  const { item, opened, left, text } = parcel.value
  const count = Math.min(left, units.value)
  const what = opened === null ? msg('halo.block.counted', { name: item.entry.name, count }) : text
  const plan = planGift(
    { id: giverId, name: nameOf(character.value), sheet: sheet.value },
    { id, name: nameOf(receiver), sheet: receiver.sheet },
    item,
    opened === null ? { units: count } : { opened },
    what,
    newId,
  )
  if (await act(plan)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.play.give')"
    :submit-label="parcel && t('halo.play.handOver')"
    @submit="submit"
    @close="emit('close')"
  >
    <template v-if="parcel">
      <div class="row end">
        <div class="field grow">
          <span class="label">{{ t('halo.play.item') }}</span>
          <SelectField
            v-model="chosen"
            autofocus
            :label="t('halo.play.item')"
            :choices="parcels.map(({ text }, value) => ({ value, text: say(text) }))"
          />
        </div>
        <LabelledNumber
          v-if="parcel.left > 1"
          v-model="units"
          :label="t('halo.play.howMany')"
          :min="1"
          :max="parcel.left"
        />
      </div>
      <div class="field">
        <span class="label">{{ t('halo.play.receiver') }}</span>
        <SelectField v-model="receiverId" :label="t('halo.play.receiver')" :choices="others" />
      </div>
    </template>
    <EmptyState v-else :text="t(others.length === 0 ? 'halo.play.nobodyElse' : 'halo.play.nothingToGive')" />
  </AppDialog>
</template>
