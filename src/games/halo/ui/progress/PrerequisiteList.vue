<script setup lang="ts">
import { Check, Lock } from '@lucide/vue'
import type { Verdict } from '@/games/halo/rules/advancement/eligibility'
import { say, t } from '@/ui/kit/i18n'

/** `joint` is the word between the parts of a group. */
defineProps<{ prerequisites: readonly Verdict[]; joint?: string }>()
</script>

<template>
  <span v-if="prerequisites.length > 0" class="needs row wrap">
    <template v-for="({ label, met, instead, group }, index) in prerequisites" :key="index">
      <span v-if="joint && index > 0" class="muted small">{{ joint }}</span>
      <PrerequisiteList
        v-if="group"
        class="group"
        :class="{ met }"
        :prerequisites="group.of"
        :joint="t(`halo.prerequisite.${group.kind}.word`)"
      />
      <span v-else class="tag" :class="met ? 'good' : 'warn'">
        <component
          :is="met ? Check : Lock"
          role="img"
          :aria-label="t(met ? 'halo.offer.met' : 'halo.offer.unmet')"
        />
        {{ say(label) }}
        <template v-if="instead !== undefined">{{
          t('halo.prerequisite.instead', { held: instead })
        }}</template>
      </span>
    </template>
  </span>
</template>

<style scoped>
.needs {
  gap: var(--space-2);
  margin-block: 3px;
}
.group {
  margin: 0;
  padding: 3px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
/* One way is enough, so the others no longer warn. */
.group.met .tag.warn {
  color: var(--muted);
}
.tag > svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
