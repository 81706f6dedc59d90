<script setup lang="ts">
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'
import { SHORTCUT_GROUPS } from './shortcut-list'
import { keyNames } from '@/ui/kit/shortcuts'

defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="t('command.shortcuts')" :width="1180" @close="$emit('close')">
    <div class="groups" tabindex="0" role="group" :aria-label="t('command.shortcuts')">
      <section v-for="{ title, shortcuts } in SHORTCUT_GROUPS" :key="title">
        <h3 class="accent label">{{ t(title) }}</h3>
        <dl class="lines">
          <div v-for="[action, ...chords] in shortcuts" :key="action" class="row">
            <dt class="grow">{{ t(action) }}</dt>
            <dd class="tight row">
              <kbd v-for="chord in chords" :key="chord">{{ keyNames(chord).join(' ') }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 290px;
  column-gap: var(--space-8);
  font-size: var(--text-3);
}
section {
  padding-bottom: 14px;
  break-inside: avoid;
}
h3 {
  margin-bottom: 2px;
}
.lines > * {
  padding-block: 3px;
}
kbd {
  min-width: 22px;
  padding: 0 5px;
  border: 1px solid var(--line-strong);
  border-bottom-width: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
  font: 600 var(--text-2)/1.4 var(--font);
  text-align: center;
  white-space: nowrap;
}
</style>
