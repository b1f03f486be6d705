export const views = {};
export const reconcile = () => {
  throw new Error();
};
