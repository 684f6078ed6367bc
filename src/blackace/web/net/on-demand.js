import { fetchInfo } from "./api.js";
import { reloadOnceFor } from "./version.js";

/**
 * Loads the module of a rarely used screen. Throws a `Failure` if the server cannot be reached.
 * @template Module @param {Promise<Module>} loading @returns {Promise<Module>}
 */
export async function onDemand(loading) {
  try {
    return await loading;
  } catch (error) {
    // An upgrade has taken the file away, or the browser remembers an earlier failure to get it.
    const { client } = await fetchInfo();
    reloadOnceFor(`${client} in minute ${Math.floor(Date.now() / 60000)}`);
    throw error;
  }
}
