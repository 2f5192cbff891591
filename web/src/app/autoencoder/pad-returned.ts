import { hasImages } from "../../experiment/settings";
import { useQuery, useWorkbench } from "../context";
import { readersOf } from "../digits/readers";

/** The pad's image with its code and its reconstruction, unless the pad is blank. */
export function usePadReturned() {
  const workbench = useWorkbench();
  const image = hasImages(workbench.settings.value) ? readersOf(workbench).image.value : undefined;
  const answer = useQuery("returnedImage", image?.some(Boolean) ? [...image] : undefined);
  return image && answer && { image, ...answer };
}
