declare module "*/rules.md" {
  const address: string;
  export default address;
}
