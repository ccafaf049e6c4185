/** "Warrior/Dog Soldier" has the id `warrior-dog-soldier`. */
export const named = (name: string): { id: string; name: string } => ({
  id: name.toLowerCase().replace(/[ /]/g, '-'),
  name,
});
