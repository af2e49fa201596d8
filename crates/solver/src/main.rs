//! The worker that searches for solutions. `assets/js/worker.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use tessera_solver::Solver;
    use wasm_bindgen::prelude::*;

    thread_local! {
        static SOLVER: RefCell<Solver> = RefCell::default();
    }

    #[wasm_bindgen]
    pub fn answer(order: &str) -> Result<Vec<u8>, JsError> {
        let order = serde_json::from_str(order)?;
        let progress =
            SOLVER.with_borrow_mut(|solver| solver.answer(order)).ok_or(JsError::new("no such search"))?;
        Ok(serde_json::to_vec(&progress)?)
    }
}

fn main() {}
