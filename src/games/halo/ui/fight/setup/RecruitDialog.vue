<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { MAX_FIGHTERS } from '@/core/fight/fight'
import { namesTaken, type Recruit } from '@/core/fight/setup'
import { hashOf } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { enlist, makeNpc, type NpcOptions, type Posting } from '@/games/halo/rules/npcs/generate'
import { GRADE_NAMES, GRADES, gradeOf, type Grade } from '@/games/halo/rules/npcs/grades'
import HiddenEntriesNotice from '@/games/halo/ui/npcs/HiddenEntriesNotice.vue'
import { headcount, type Member } from '@/games/halo/rules/npcs/templates'
import { VARIATIONS, type Variation } from '@/games/halo/rules/npcs/variation'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { language, say, t } from '@/ui/kit/i18n'
import StandInFields from './StandInFields.vue'
import TemplateCounts from './TemplateCounts.vue'

const SOURCES = ['templates', 'standIn'] as const

const emit = defineEmits<{ pick: [recruits: Recruit[]]; close: [] }>()

const { fight } = useFight()
const arena = useArena()
const source = ref<(typeof SOURCES)[number]>('templates')
const members = shallowRef<Member[]>([])
const standIns = shallowRef<Recruit[]>([])
/** Null leaves each template at its own. */
const grade = ref<Grade | null>(null)
const variation = ref<Variation>('none')

const count = computed(() =>
  source.value === 'templates' ? headcount(members.value) : standIns.value.length,
)
const grades = computed(() => [
  { value: null, text: t('halo.recruit.ownGrade') },
  ...GRADES.map((value) => ({ value, text: say(GRADE_NAMES[value]) })),
])

function copies(): Recruit[] {
  if (count.value > MAX_FIGHTERS) throw new Refusal(msg('fight.tooMany', { max: MAX_FIGHTERS }))
  const { campaignId, seed } = fight.value
  const taken = namesTaken(fight.value)
  const posting: Posting = { campaignId, rules: arena.value.rules, language: language.value, taken }
  const options: NpcOptions = {
    // A second batch must be other people than the first.
    seed: parseInt(hashOf([seed, taken.length]).slice(0, 7), 16),
    variation: variation.value,
    grade: 'regular',
    naming: 'numbers',
  }
  return enlist(members.value, options, posting).map((conscript) => {
    const { template } = conscript
    const own = { ...options, grade: grade.value ?? gradeOf(template.sheet) ?? 'regular' }
    const { name, sheet, portraitId } = makeNpc(conscript, own, posting)
    return { name, sheet, portraitId, templateId: template.id }
  })
}

function confirm(): void {
  if (count.value === 0) emit('close')
  else emit('pick', source.value === 'templates' ? copies() : standIns.value)
}
</script>

<template>
  <AppDialog
    :title="t('halo.recruit.title')"
    :width="680"
    :submit-label="t('common.add')"
    @submit="confirm"
    @close="emit('close')"
  >
    <SegmentedField
      v-model="source"
      :label="t('halo.recruit.title')"
      :choices="SOURCES.map((value) => ({ value, text: t(`halo.recruit.${value}`) }))"
    />
    <template v-if="source === 'templates'">
      <TemplateCounts v-model="members" />
      <HiddenEntriesNotice :members="members" />
      <div class="row wrap end">
        <label class="field">
          <span class="label">{{ t('halo.npcs.grade') }}</span>
          <SelectField v-model="grade" :label="t('halo.npcs.grade')" :choices="grades" />
        </label>
        <div class="field">
          <span class="label">{{ t('halo.npcs.variation') }}</span>
          <SegmentedField
            v-model="variation"
            :label="t('halo.npcs.variation')"
            :choices="VARIATIONS.map((value) => ({ value, text: t(`halo.npcs.variation.${value}`) }))"
          />
        </div>
      </div>
    </template>
    <StandInFields v-else @change="standIns = $event" />
    <template #footer>
      <output class="muted grow">{{ t('fight.count', { count }) }}</output>
      <slot />
    </template>
  </AppDialog>
</template>
