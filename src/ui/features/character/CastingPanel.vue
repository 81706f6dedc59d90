<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { tagsIn } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { leads } from '@/core/campaign/organisation'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { squadChoices } from '@/ui/features/cast/squad-choices'
import CheckField from '@/ui/kit/CheckField.vue'
import { useCharacter } from './context'

const { id, character, edit } = useCharacter()
const campaign = useCampaign()

const squad = computed(() => campaign.current.squads.find((it) => it.id === character.value.squadId))

function setTags({ target }: Event): void {
  edit(msg('cast.tags'), { tags: tagsIn((target as HTMLInputElement).value) })
}
</script>

<template>
  <PanelBox :title="t('campaign.casting')">
    <template #actions>
      <RouterLink class="button compact quiet" :to="campaign.ui.squads.to">
        {{ say(campaign.ui.squads.label) }}
      </RouterLink>
    </template>
    <div class="row wrap">
      <div v-if="campaign.roles.length > 0" class="field">
        <span class="label">{{ t('cast.role') }}</span>
        <SegmentedField
          :model-value="character.role"
          :label="t('cast.role')"
          :choices="choicesOf(campaign.roles, 'cast.role')"
          @update:model-value="edit(msg('cast.role'), { role: $event })"
        />
      </div>
      <label class="squad field grow">
        <span class="label">{{
          t(squad && leads({ ...character, id }, squad) ? 'cast.leader' : 'cast.squad')
        }}</span>
        <SelectField
          :model-value="squad?.id ?? null"
          :label="t('cast.squad')"
          :choices="squadChoices()"
          @update:model-value="edit(msg('cast.squad'), { squadId: $event })"
        />
      </label>
    </div>
    <label class="field">
      <span class="label">{{ t('cast.tags') }}</span>
      <input
        class="input"
        :value="character.tags.join(', ')"
        :placeholder="t('roster.tagsExample')"
        @change="setTags"
      />
    </label>
    <div class="flags row wrap">
      <CheckField
        v-for="flag in ['favourite', 'archived'] as const"
        :key="flag"
        :model-value="character[flag]"
        :label="t(`cast.${flag}`)"
        @update:model-value="edit(msg(`cast.${flag}`), { [flag]: $event })"
      />
    </div>
  </PanelBox>
</template>

<style scoped>
.squad {
  flex-basis: 130px;
}
.flags {
  column-gap: var(--space-7);
}
</style>
