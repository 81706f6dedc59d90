<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fatigueStage } from '@/games/halo/rules/fatigue'
import { vitalState } from '@/games/halo/rules/health'
import { useAilments } from '@/games/halo/ui/play/ailments'
import OwnConditionDialog from '@/games/halo/ui/play/OwnConditionDialog.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { say, t } from '@/ui/kit/i18n'

const { subject } = useSheet()
const { owed, held, offered } = useAilments()
const vital = computed(() => vitalState(subject.value))
const stage = computed(() => fatigueStage(subject.value))
const isWriting = ref(false)
</script>

<template>
  <div class="ailments row wrap">
    <span v-if="vital !== 'standing'" class="tag bad strong">{{ t(`halo.vitalState.${vital}`) }}</span>
    <span v-if="stage !== 'fresh'" class="tag warn">{{ t(`halo.fatigueStage.${stage}`) }}</span>
    <button v-for="({ label, run }, index) in owed" :key="index" class="tag warn link" @click="run">
      {{ label }}
    </button>
    <button
      v-for="{ uid, name, label, run } in held"
      :key="uid"
      class="tag warn link"
      :aria-label="label"
      @click="run"
    >
      {{ say(name) }}<X />
    </button>
    <ActionMenu
      :label="t('halo.kind.condition')"
      :actions="
        () => [...offered, { label: t('halo.play.ownConditionAsked'), run: () => (isWriting = true) }]
      "
    >
      <button class="tag muted link"><Plus />{{ t('halo.kind.condition') }}</button>
    </ActionMenu>
    <OwnConditionDialog v-if="isWriting" @close="isWriting = false" />
  </div>
</template>

<style scoped>
.ailments {
  align-content: start;
  gap: var(--space-2);
}
.tag {
  min-height: 24px;
}
.tag svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
