<script setup lang="ts">
import { useId } from 'vue'
import type { PastVersion } from '@/storage/timelines'
import { dateTime, t } from '@/ui/kit/i18n'
import { versionTitle } from './version-title'

const props = defineProps<{ versions: readonly PastVersion[] }>()
const chosen = defineModel<number>({ required: true })
const group = useId()

function dayOf(index: number): string | undefined {
  const version = props.versions[index]
  return version && dateTime(version.at, { dateStyle: 'full' })
}
</script>

<template>
  <div class="versions scrolls" role="radiogroup" :aria-label="t('history.versions')">
    <template v-for="(version, index) in versions" :key="index">
      <p v-if="dayOf(index) !== dayOf(index - 1)" class="label day">{{ dayOf(index) }}</p>
      <label class="version hoverable row">
        <input v-model="chosen" type="radio" :name="group" :value="index" :autofocus="index === 0" />
        <time class="tabular muted small" :datetime="version.at">{{
          dateTime(version.at, { timeStyle: 'short' })
        }}</time>
        <span class="grow truncate">{{ versionTitle(version, index === versions.length - 1) }}</span>
        <span v-if="index === 0" class="tag">{{ t('history.current') }}</span>
      </label>
    </template>
  </div>
</template>

<style scoped>
.versions {
  scroll-padding-block: 34px 8px;
}
.day {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 6px 8px;
  background: var(--panel);
}
.version {
  position: relative;
  min-height: 32px;
  padding: 0 8px;
  cursor: pointer;
}
/* The thread that joins the versions. */
.version::before {
  content: '';
  position: absolute;
  inset: 0 auto 0 13px;
  border-left: 1px solid var(--line-strong);
}
.version:has(:checked) {
  background: var(--wash);
  font-weight: 600;
}
.version:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
input {
  position: relative;
  flex: none;
  width: 11px;
  height: 11px;
  border: 1px solid var(--muted);
  border-radius: 50%;
  background: var(--panel);
  outline: none;
  appearance: none;
}
input:checked {
  border-color: var(--accent);
  background: var(--accent);
}
</style>
