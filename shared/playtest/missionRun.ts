import type { Project } from '../project/project';
import { Simulation, type SimulationOptions } from '../simulation';
import type { PlaytestReport } from './expectations';
import { Referee } from './mission/referee';

/** A simulation with a referee watching it. Await `loadPhysics` before making one. */
export class MissionRun {
  readonly simulation: Simulation;
  readonly referee: Referee;

  constructor(project: Project, options: SimulationOptions) {
    this.simulation = new Simulation(project, options);
    try {
      this.referee = new Referee(project, this.simulation.view);
    } catch (error) {
      this.simulation.dispose();
      throw error;
    }
  }

  step(): void {
    this.simulation.step();
    this.referee.judge();
  }

  report(): PlaytestReport {
    return { ...this.simulation.report(), ...this.referee.status() };
  }
}
