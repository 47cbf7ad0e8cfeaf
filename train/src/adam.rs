//! Adam: gradient descent in which each weight moves by its recent slope over its usual slope.

pub struct Adam {
    momenta: Vec<f32>,
    squares: Vec<f32>,
    /// Slopes that are much smaller than this move a weight only a little.
    floor: f32,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize, floor: f32) -> Adam {
        Adam { momenta: vec![0.0; weights], squares: vec![0.0; weights], floor, steps: 0 }
    }

    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        self.steps += 1;
        let correction = 1.0 - 0.99f32.powi(self.steps);
        let state = self.momenta.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (momentum, square)) in weights.iter_mut().zip(slopes).zip(state) {
            *momentum += 0.1 * (slope - *momentum);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *momentum / ((*square / correction).sqrt() + self.floor);
        }
    }
}
