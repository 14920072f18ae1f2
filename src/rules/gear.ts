export const GEAR_ICON = "icons/svg/item-bag.svg";
