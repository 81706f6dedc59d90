<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { Summary } from '@/storage/summary'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { dotted, nameOf, t } from '@/ui/kit/i18n'
import CastPicker from '@/ui/features/cast/CastPicker.vue'
import { roleWords } from '@/ui/features/cast/roles'
import StandingTags from '@/ui/features/cast/StandingTags.vue'
import { traitsOf } from '@/ui/features/cast/who'

const PAGE = 50

defineProps<{ title: string; members: readonly Summary[]; emptyText: string }>()
const emit = defineEmits<{ add: [ids: string[]]; remove: [id: string] }>()

const picking = ref(false)
const limit = ref(PAGE)

const describe = (member: Summary): string =>
  dotted([...roleWords(member.role), ...(member.archived ? [t('cast.archived')] : []), ...traitsOf(member)])
</script>

<template>
  <PanelBox :title="title">
    <template #actions>
      <slot name="actions" />
      <button class="button compact quiet" @click="picking = true"><Plus />{{ t('common.add') }}</button>
    </template>
    <template v-if="members.length > 0">
      <ul class="lines">
        <li v-for="member in members.slice(0, limit)" :key="member.id" class="row">
          <PortraitImage :portrait-id="member.portraitId" :emblem="member" />
          <div class="grow">
            <div class="who row wrap">
              <RouterLink class="link strong plain" :to="{ name: 'character', params: { id: member.id } }">
                {{ nameOf(member) }}
              </RouterLink>
              <StandingTags :person="member" />
            </div>
            <p class="muted small truncate">{{ describe(member) }}</p>
          </div>
          <slot name="member" :member="member" />
          <IconButton
            :icon="X"
            :label="t('common.remove', { name: nameOf(member) })"
            @click="emit('remove', member.id)"
          />
        </li>
      </ul>
      <button v-if="members.length > limit" class="button compact" @click="limit += PAGE">
        {{ t('campaign.showMore', { count: members.length - limit }) }}
      </button>
      <p v-if="$slots.links" class="links row wrap small"><slot name="links" /></p>
    </template>
    <EmptyState v-else :text="emptyText" />
    <CastPicker
      v-if="picking"
      :title="title"
      :taken="members.map(({ id }) => id)"
      @pick="emit('add', $event)"
      @close="picking = false"
    />
  </PanelBox>
</template>

<style scoped>
li {
  --size: 34px;
}
.who {
  gap: 0 var(--space-3);
}
.links {
  column-gap: var(--space-6);
}
</style>
