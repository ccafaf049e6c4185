/** "Piloting (Ground)" has the id `piloting-ground`. */
export const named = (name: string): { id: string; name: string } => ({
  id: name.toLowerCase().replace(/[()’]/g, '').replaceAll(' ', '-'),
  name,
});
