<script setup lang="ts">
import type { PublicRoll } from '@/core/secrets/fight-projection'
import type { PlayersDisplay } from './channel'

defineProps<{ roll: PublicRoll<string>; words: PlayersDisplay['words'] }>()
</script>

<template>
  <li :class="{ won: roll.success === true, lost: roll.success === false }">
    <span class="die">{{ roll.face }}</span>
    <div class="grow">
      <p class="name truncate">{{ roll.name }}</p>
      <p class="what muted">{{ roll.title }}</p>
    </div>
    <p class="outcome">
      <span v-if="roll.total !== null" class="total">{{ String(roll.total).replace('-', '−') }}</span>
      <span v-if="roll.success !== null">{{ roll.success ? words.success : words.failure }}</span>
    </p>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  min-height: 4.6rem;
  padding: 0.4rem 0.8rem;
  border: 0.08rem solid var(--line);
  background: var(--panel);
}
li:first-child {
  min-height: 6.4rem;
  border-color: var(--tone, var(--line-strong));
  animation: arrive 0.6s;
}
.won {
  --tone: var(--good);
}
.lost {
  --tone: var(--bad);
}
.die {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.75em;
  height: 1.95em;
  background: var(--line);
  font: 600 1.5rem/1 var(--display);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}
li:first-child .die {
  background: var(--tone, var(--text));
  color: var(--ground);
  font-size: 2.1rem;
}
.name {
  font: 600 1.3rem/1.15 var(--display);
}
.what {
  max-height: 2lh;
  overflow: hidden;
  font-size: 0.95rem;
  line-height: 1.2;
}
.outcome {
  display: grid;
  justify-items: end;
  color: var(--tone, var(--text));
  font: 600 0.95rem/1 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.total {
  font-size: 2.2rem;
}
@keyframes arrive {
  from {
    background: var(--wash);
    translate: 0 -0.6rem;
  }
}
</style>
