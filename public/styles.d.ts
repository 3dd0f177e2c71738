// What scripts/embed-styles.js writes as `styles.js`: the element's whole style sheet.
declare const styles: string;
export default styles;
