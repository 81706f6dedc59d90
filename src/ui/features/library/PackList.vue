<script setup lang="ts">
import { ArrowDown, ArrowUp, Download, FolderOpen, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { contentsOf } from '@/core/catalogue/pack'
import type { RecordOf } from '@/core/records/records'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import TextField from '@/ui/kit/TextField.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePacks } from './packs'

const campaign = useCampaign()
const packs = usePacks()

/** Its height in the stack; −1 when it is switched off. */
const levelOf = (id: string): number => campaign.current.packIds.indexOf(id)
const listed = computed(() => packs.all.toSorted((a, b) => levelOf(b.id) - levelOf(a.id)))
const starter = computed(() => campaign.game.starterPack())

function actionsFor(record: RecordOf<'pack'>): Action[] {
  const level = levelOf(record.id)
  // The pack that receives edits stays on top.
  const highest = campaign.current.packIds.length - (packs.receiving ? 2 : 1)
  const actions: (Action | false)[] = [
    record.id !== packs.receiving?.id && {
      label: t('library.pack.receive'),
      icon: Pencil,
      run: () => packs.receiveEdits(record),
    },
    level >= 0 &&
      level < highest && { label: t('library.pack.up'), icon: ArrowUp, run: () => packs.move(record.id, 1) },
    level > 0 &&
      level <= highest && {
        label: t('library.pack.down'),
        icon: ArrowDown,
        run: () => packs.move(record.id, -1),
      },
    { label: t('common.delete'), icon: Trash2, run: () => packs.remove(record) },
  ]
  return actions.filter((action) => action !== false)
}

function rename(id: string, name: string): void {
  packs.edit(msg('library.pack.name'), id, (pack) => ({ ...pack, name }))
}
</script>

<template>
  <div class="page stack">
    <div class="row wrap">
      <h1 class="title grow">{{ t('library.packs') }}</h1>
      <button class="button" @click="packs.chooseAndImport">
        <FolderOpen />{{ t('library.pack.import') }}
      </button>
      <button class="button primary" @click="packs.create"><Plus />{{ t('library.pack.new') }}</button>
    </div>
    <p class="muted small">{{ t('library.packs.about') }}</p>
    <ul class="stack tight">
      <li
        v-for="record in listed"
        :key="record.id"
        class="surface row"
        :class="{ off: levelOf(record.id) < 0 }"
        :aria-label="say(record.data.name)"
      >
        <input
          type="checkbox"
          :checked="levelOf(record.id) >= 0"
          :aria-label="t('library.pack.use', { name: record.data.name })"
          @change="packs.setEnabled(record, levelOf(record.id) < 0)"
        />
        <div class="grow">
          <TextField
            class="bare numeral"
            required
            :model-value="say(record.data.name)"
            :label="t('library.pack.name')"
            @update:model-value="rename(record.id, $event)"
          />
          <p class="muted small">{{ say(contentsOf(record.data)) }}</p>
        </div>
        <span v-if="record.id === packs.receiving?.id" class="tag good">{{
          t('library.pack.receiving')
        }}</span>
        <span v-else-if="levelOf(record.id) < 0" class="tag muted">{{ t('library.pack.off') }}</span>
        <button class="button" @click="packs.exportPack(record)">
          <Download />{{ t('library.pack.export') }}
        </button>
        <ActionMenu
          :label="t('common.actionsFor', { name: record.data.name })"
          :actions="actionsFor(record)"
        />
      </li>
      <li class="surface row starter">
        <input type="checkbox" checked disabled :aria-label="t('library.pack.use', { name: starter.name })" />
        <div class="grow">
          <p class="numeral">{{ say(starter.name) }}</p>
          <p class="muted small">{{ say(contentsOf(starter)) }}</p>
        </div>
        <span class="tag muted">{{ t('library.pack.always') }}</span>
      </li>
    </ul>
    <EmptyState v-if="listed.length === 0" :text="t('library.packs.none')" />
  </div>
</template>

<style scoped>
li {
  min-height: 68px;
  padding: 8px 12px;
  border-left: 3px solid var(--tint);
}
li.off {
  order: 1;
  border-left-color: var(--line-strong);
  background: none;
}
li p {
  padding-left: 9px;
}
</style>
