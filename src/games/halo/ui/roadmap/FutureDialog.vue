<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Label } from '@/core/i18n/message'
import { MEASURES, type Duel } from '@/games/halo/rules/roadmap/duel'
import type { Stage } from '@/games/halo/rules/roadmap/roadmap'
import { whenAffordable } from '@/games/halo/rules/roadmap/words'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import ChangedValue from './ChangedValue.vue'
import FutureSheet from './FutureSheet.vue'
import { worded } from './measures'
import { useRoadmap } from './use-roadmap'

const props = defineProps<{ stage: Stage; index: number; enemy: Label; duel: Duel | undefined }>()
const emit = defineEmits<{ show: [index: number] }>()
const { roadmap } = useRoadmap()

const count = computed(() => roadmap.value.stages.length)
const shifts = computed(() => props.duel?.all(roadmap.value.start, props.stage.after) ?? [])

function go(to: number): void {
  if (roadmap.value.stages[to]) emit('show', to)
}
</script>

<template>
  <AppDialog :title="t('halo.roadmap.future', { number: index + 1, count })" :width="960">
    <div class="row" data-repeats>
      <IconButton
        :icon="ChevronLeft"
        :label="t('halo.roadmap.previous')"
        :aria-disabled="index === 0"
        @click="go(index - 1)"
      />
      <IconButton
        :icon="ChevronRight"
        :label="t('halo.roadmap.next')"
        :aria-disabled="index === count - 1"
        autofocus
        @click="go(index + 1)"
      />
      <p class="grow row wrap baseline" aria-live="polite">
        <span class="numeral accent grow">{{ say(stage.label) }}</span>
        <span class="muted">{{
          dotted([t('halo.roadmap.runningTotal', { total: stage.total }), whenAffordable(stage)])
        }}</span>
      </p>
    </div>
    <p class="muted small">{{ t('halo.roadmap.legend') }}</p>
    <FutureSheet :today="roadmap.start" :future="stage.after">
      <PanelBox v-if="duel" :title="t('halo.roadmap.against', { enemy })">
        <table class="table small">
          <thead>
            <tr>
              <th class="label">{{ t('halo.kind.weapon') }}</th>
              <th v-for="measure in MEASURES" :key="measure" class="label narrow">
                {{ t(`halo.roadmap.measure.${measure}`) }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(shift, row) in shifts" :key="row">
              <td :class="{ warn: shift.side === 'taken' }">
                {{
                  shift.side === 'taken' ? t('halo.roadmap.taken', { means: shift.means }) : say(shift.means)
                }}
              </td>
              <td v-for="measure in MEASURES" :key="measure" class="narrow">
                <ChangedValue v-bind="worded(shift, measure)" />
              </td>
            </tr>
          </tbody>
        </table>
      </PanelBox>
    </FutureSheet>
  </AppDialog>
</template>
