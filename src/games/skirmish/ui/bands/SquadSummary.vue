<script setup lang="ts">
import { PackagePlus } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { hasFired, resupplied } from '@/games/skirmish/rules/build'
import type { Sheet } from '@/games/skirmish/rules/sheet'
import { strengthOf } from '@/games/skirmish/rules/squads'
import { dotted, t } from '@/ui/kit/i18n'
import type { BandMember } from '@/ui/features/miniatures/bands'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ members: readonly BandMember<Sheet>[] }>()

const workspace = useWorkspace()
const short = computed(() => props.members.filter(({ sheet }) => hasFired(sheet)))

function resupply(): void {
  workspace.commit({
    label: msg('skirmish.sheet.resupply'),
    put: short.value.map(({ id, ...data }) => ({
      id,
      type: 'character',
      data: { ...data, sheet: resupplied(data.sheet) },
    })),
  })
}
</script>

<template>
  <div v-if="members.length > 0" class="row wrap">
    <p class="grow">{{ dotted(strengthOf(members.map(({ sheet }) => sheet))) }}</p>
    <button v-if="short.length > 0" class="button compact" @click="resupply">
      <PackagePlus />{{ t('skirmish.sheet.resupply') }}
    </button>
  </div>
</template>
